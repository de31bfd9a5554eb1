package dev.reins.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.RunningCore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @TempDir
    Path home;

    @Test
    @Timeout(300)
    void withNoDisplayItWinsTheCourseBuysNothingAndLeavesNothingBehind() throws Exception {
        Path log = home.resolve("demo.log");
        Path user = Files.createDirectory(home.resolve("user"));
        Path temporary = Files.createDirectory(home.resolve("tmp"));
        Map<String, String> environment = Map.of(
                "XDG_RUNTIME_DIR", home.toString(),
                "XDG_CONFIG_HOME", user.toString(),
                "XDG_DATA_HOME", user.toString(),
                "JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
        Process demo = RunningCore.reins(environment, "demo")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(demo.waitFor(Duration.ofMinutes(4)))
                    .as("it ends; it said: %s", Files.readString(log))
                    .isTrue();
        } finally {
            demo.destroyForcibly();
        }

        assertThat(log)
                .content()
                .containsSubsequence(
                        "A script stands in for the supervisor",
                        "I am a script",
                        "A full turn is",
                        "Rejected:",
                        "confirmation_rejected",
                        "Course won",
                        "nothing bought");
        assertThat(demo.exitValue()).isZero();
        assertThat(user).isEmptyDirectory();
        assertThat(temporary).isDirectoryNotContaining("glob:**/reins-demo*");
    }
}
