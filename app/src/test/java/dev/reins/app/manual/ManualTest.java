package dev.reins.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Finished;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    /** Types into a real zsh on a terminal of its own, presses Tab, and prints the line as it then stands. */
    private static final String PRESS_TAB = """
            zmodload zsh/zpty
            zpty shell zsh -f -i
            zpty -w shell "autoload -U compinit; $1"
            zpty -w shell 'show() { print "LINE""<$BUFFER>END"; }; zle -N show; bindkey "^T" show'
            zpty -w shell 'ready() { print RE""ADY; }; zle -N zle-line-init ready'
            zpty -r shell seen '*READY*'
            zpty -wn shell "$2"$'\\t\\C-t'
            zpty -r shell seen '*LINE<*>END*'
            print -r -- ${${seen##*LINE<}%%>END*}
            zpty -d shell
            """;

    @TempDir
    Path folder;

    @Test
    void theManualPageHasEveryCommandAndDrawsWithNoWarning() throws Exception {
        ProcessBuilder man = new ProcessBuilder("man", "--warnings", "-l", "-");
        man.environment().put("MANWIDTH", "200");

        Finished drawn = Finished.run(man, Finished.reins(List.of("manual")).out());

        assertThat(drawn.err()).isEmpty();
        assertThat(drawn.out())
                .contains("reins actions invoke", "reins recordings export", "--wait[=MS]", "--config=FILE")
                .contains("Serve MCP on standard input and output")
                .doesNotContain("%n");
    }

    @Test
    void zshCompletesCommandsOptionsAndValuesFromItsPath() throws Exception {
        saveScript();
        String setUp = "fpath+=(" + folder + "); compinit -u -D";

        assertThat(afterTab(setUp, "reins actions inv")).isEqualTo("reins actions invoke");
        assertThat(afterTab(setUp, "reins actions list --prog")).isEqualTo("reins actions list --programmatic");
        assertThat(afterTab(setUp, "reins completion z")).isEqualTo("reins completion zsh");
    }

    @Test
    void zshCompletesOnceTheScriptIsSourced() throws Exception {
        assertThat(afterTab("compinit -u -D; source " + saveScript(), "reins rec"))
                .isEqualTo("reins recordings");
    }

    private Path saveScript() throws Exception {
        return Files.writeString(
                folder.resolve("_reins"),
                Finished.reins(List.of("completion", "zsh")).out());
    }

    private static String afterTab(String setUp, String typed) throws Exception {
        return Finished.run(new ProcessBuilder("zsh", "-f", "-c", PRESS_TAB, "zsh", setUp, typed), "")
                .out()
                .strip();
    }
}
