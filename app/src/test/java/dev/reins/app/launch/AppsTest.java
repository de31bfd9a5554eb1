package dev.reins.app.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.RunningCore;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppsTest {
    @TempDir
    Path home;

    @Test
    void exampleInTheManualIsAdmittedServesTheCommandLineAndVanishesWhenKilled() throws IOException {
        Matcher example = Pattern.compile("```python\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/apps.md")));
        assertThat(example.find()).isTrue();
        try (RunningCore core = RunningCore.start(home, Map.of(), "[permissions]\nobserve = 'allow'", List.of())) {
            Process app = new ProcessBuilder(
                            "python3",
                            "-c",
                            example.group(1),
                            core.instance().agentSocket().toString())
                    .inheritIO()
                    .start();
            try {
                core.answer("allow-once");
                core.awaitRow("add@counter");
                core.owner().run("app-actions", "add@counter/total", Map.of("amount", "2"));
                assertThat(core.reins("read", "counter", "--json")
                                .start()
                                .inputReader()
                                .readLine())
                        .isEqualTo("{\"total\":2}");
            } finally {
                app.destroyForcibly();
            }
            Eventually.holds(
                    "its actions are gone",
                    () -> core.owner().enumerate(ListRequest.of("add@counter")).count() == 0);
        }
    }
}
