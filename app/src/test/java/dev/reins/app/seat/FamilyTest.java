package dev.reins.app.seat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Kill;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FamilyTest {
    @Test
    void withNoMarkAsOnWindowsAChildIsStillKnownAfterItsParentHasEnded(@TempDir Path folder) throws IOException {
        Path pid = folder.resolve("pid");
        Family family = Family.startPlainly(List.of("sh", "-c", "sleep 300 & echo $! >$0; wait", pid.toString()));
        Eventually.passes(() -> assertThat(pid).content().endsWith("\n"));
        long child = Long.parseLong(Files.readString(pid).strip());
        assertThat(family.isAlive()).isTrue();

        family.first().destroyForcibly().onExit().join();

        assertThat(family.member(child)).isPresent();
        assertThat(family.member(ProcessHandle.current().pid())).isEmpty();
        family.end();
        assertThat(Kill.isRunning(child)).isFalse();
    }
}
