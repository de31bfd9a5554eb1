package dev.reins.app.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void playsWithoutARefusalAndLeavesNothingBehind(@TempDir Path directory) {
        assertThatNoException().isThrownBy(() -> Rehearsal.run(directory.resolve("warm.sock")));
        assertThat(directory).isEmptyDirectory();
    }
}
