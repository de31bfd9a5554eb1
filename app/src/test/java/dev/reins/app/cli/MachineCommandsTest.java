package dev.reins.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.input.Key;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.unix.SystemPackages;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that look at the machine, and not through a socket. */
class MachineCommandsTest {
    @TempDir
    Path home;

    @Test
    void panicHaltsEveryInstanceOrTheNamedOneAndSaysWhenThereIsNone() throws Exception {
        ProcessBuilder panic;
        try (Desk desk = new Desk(TestDisplay.start(), home)) {
            desk.hold(Key.KEY_W);
            assertThat(Finished.run(desk.core.reins("panic", "--instance", "other"), "")
                            .status())
                    .isEqualTo(2);
            assertThat(desk.witness.down()).containsExactly(Key.KEY_W);

            panic = desk.core.reins("panic");
            assertThat(Finished.run(panic, "").out()).contains("Stopped the default instance");
            desk.witness.awaitDown();
            desk.core.awaitSession("halted: panic");
        }
        assertThat(Finished.run(panic, "").err()).contains("No engine is running");
    }

    @Test
    void doctorPassesAHealthyMachineAndNamesTheFixForEachProblem() throws Exception {
        try (TestDisplay display = TestDisplay.start();
                RunningCore core = RunningCore.on(display, home, "")) {
            core.guardianPid();
            Finished healthy = Finished.run(core.reins("doctor"), "");
            assertThat(healthy.out())
                    .contains("guardian stands by", "reading text all work")
                    .doesNotContain("problem");
            assertThat(healthy.status()).isZero();

            Files.writeString(core.instance().configFile(), "[seat]\nserver = \"xephyr\"\n");
            ProcessBuilder headless = core.reins("doctor");
            headless.environment().remove("DISPLAY");
            assertThat(Finished.run(headless, "").out()).containsPattern("private seat +problem +Xephyr is a window");

            Files.writeString(core.instance().configFile(), "[executor]\ntick_hz = 5\n");
            ProcessBuilder doctor = core.reins("doctor");
            doctor.environment().put("PATH", home.toString());
            Finished ill = Finished.run(doctor, "");
            assertThat(ill.out()).contains("apt install xvfb", "tick_hz", "config.toml");
            assertThat(ill.status()).isEqualTo(1);
        }
    }

    @Test
    void doctorNamesOnlyPackagesThatTheLauncherInstalls() {
        assertThat(Path.of("../packaging/linux/run.packages"))
                .content()
                .contains(SystemPackages.ALL.stream()
                        .map(SystemPackages.Need::debianPackage)
                        .toList());
    }
}
