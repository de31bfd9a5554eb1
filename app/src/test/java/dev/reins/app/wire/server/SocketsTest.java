package dev.reins.app.wire.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.instance.Instance;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.Kill;
import dev.reins.app.testing.RunningCore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocketsTest {
    @TempDir
    Path home;

    @Test
    void socketsArePrivateOneEngineHasThemAndACrashLeavesNoObstacle() throws Exception {
        Instance instance;
        try (RunningCore core = start()) {
            instance = core.instance();
            assertThat(modeOf(instance.runtimeDirectory())).isEqualTo("rwx------");
            assertThat(List.of(modeOf(instance.agentSocket()), modeOf(instance.ownerSocket())))
                    .containsOnly("rw-------");

            Finished second = Finished.run(core.reins("serve", "--owner-socket"), "");
            assertThat(second.status()).isEqualTo(1);
            assertThat(second.err()).contains("already running", "process " + core.pid(), "--instance");
            assertThat(core.agent("still served").state().get("pid").asLong()).isEqualTo(core.pid());
            // A guardian that outlived the core would remove the sockets.
            long guardian = core.guardianPid();
            Kill.SIGSTOP.send(guardian);
            core.kill();
            Kill.SIGKILL.send(guardian);
        }
        assertThat(instance.agentSocket()).exists();

        try (RunningCore core = start()) {
            assertThat(core.agent("anew").state().get("pid").asLong()).isEqualTo(core.pid());
        }
        assertThat(instance.agentSocket()).doesNotExist();
    }

    private RunningCore start() {
        return RunningCore.start(home, Map.of(), "", List.of());
    }

    private static String modeOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
