package dev.reins.app.store.config;

import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.testing.RunningCore;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The profiles' and the settings' actions, through the sockets of a real engine. */
class OwnerFilesTest {
    @TempDir
    static Path home;

    private static RunningCore core;

    @BeforeAll
    static void serve() {
        core = RunningCore.start(home, Map.of(), "", List.of());
    }

    @AfterAll
    static void stop() {
        core.close();
    }

    @Test
    void anImportInstallsWhatWasReviewedAndNothingBefore() throws IOException {
        Path theirs = Files.writeString(home.resolve("quake.toml"), "command = ['quake', '-window']");

        JsonNode review = profiles("review", "file", theirs.toString());
        assertThat(review.get("command")).hasToString("[\"quake\",\"-window\"]");
        assertThatThrownBy(() -> profiles("read", "name", "quake")).hasMessageContaining("no profile");
        assertThatThrownBy(() -> profiles("install", "digest", "sha256:00")).hasMessageContaining("No review");

        Files.writeString(theirs, "command = ['something-else']");
        profiles("install", "digest", review.get("digest"));
        assertThat(profiles("read", "name", "quake").at("/profile/command")).isEqualTo(review.get("command"));
    }

    @Test
    void anImportNeverOverwritesWhatItsReviewDidNotKnowOf() throws IOException {
        Path theirs = Files.writeString(home.resolve("doom.toml"), "command = ['theirs']");
        JsonNode review = profiles("review", "file", theirs.toString());
        profiles("save", "name", "doom", "text", "command = ['mine']");

        assertThatThrownBy(() -> profiles("install", "digest", review.get("digest")))
                .hasMessageContaining("has changed");
        assertThat(profiles("list").findValuesAsString("text")).contains("command = ['mine']");

        profiles("delete", "name", "doom", "confirm", true);
        assertThat(core.instance().profilesDirectory().resolve("doom.toml")).doesNotExist();
    }

    @Test
    void settingsAreSavedAsTypedAndOnlyIfTheyAreRight() throws IOException {
        Files.delete(core.instance().configFile());
        JsonNode defaults = core.owner().run("settings", "read", Map.of());
        assertThat(Config.parse("defaults", defaults.get("text").asString())).isEqualTo(Config.DEFAULTS);
        assertThat(defaults.get("restart_needed").asBoolean()).isFalse();

        String typed = "# Short holds.\nlimits.max_hold_ms = 900\n";
        assertThat(core.owner()
                        .run("settings", "save", args("text", typed))
                        .get("restart_needed")
                        .asBoolean())
                .isTrue();
        assertThatThrownBy(() -> core.owner().run("settings", "save", args("text", "safety.panic_keys = []")))
                .hasMessageContaining("config.toml, line 1");
        assertThat(core.instance().configFile()).hasContent(typed);
    }

    @ParameterizedTest
    @CsvSource({"profiles, list", "profiles, save", "profiles, install", "settings, read", "settings, save"})
    void anAgentHasNoneOfThem(String provider, String id) {
        assertThatThrownBy(() -> core.agent("agent").run(provider, id, Map.of()))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Code.UNKNOWN_ACTION));
    }

    @Test
    void aWrongSettingStopsStartUp() throws IOException {
        Path wrong = Files.writeString(home.resolve("wrong.toml"), "[executor]\ntick_hz = 5000\n");
        Process serve = core.reins("serve", "--owner-socket", "--instance", "wrong", "--config", wrong.toString())
                .start();

        assertThat(serve.errorReader().readLine())
                .isEqualTo("reins: " + wrong
                        + ", line 2: executor.tick_hz must be a whole number from 30 to 1000, not 5000.");
        assertThat(serve.onExit().join().exitValue()).isEqualTo(2);
    }

    private static JsonNode profiles(String id, Object... arguments) {
        return core.owner().run("profiles", id, args(arguments));
    }
}
