package dev.reins.platform;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class FreedMemoryTest {
    private static final int THREADS = 12;
    private static final int BLOCK_MEGABYTES = 16;

    /** As when the text reader's thread has come and gone many times. */
    @Test
    void whatManyThreadsHaveFreedGoesBackToTheSystem() throws Exception {
        Platform.current().returnFreedMemory();
        fillAndFree();
        long before = anonymousMegabytes();

        // This pool starts a thread for each task, and keeps it.
        try (ExecutorService pool = Executors.newFixedThreadPool(THREADS)) {
            for (int i = 0; i < THREADS; i++) {
                pool.submit(FreedMemoryTest::fillAndFree).get();
            }
        }

        assertThat(anonymousMegabytes() - before).isLessThan(BLOCK_MEGABYTES);
    }

    private static void fillAndFree() {
        try (Memory block = new Memory(BLOCK_MEGABYTES << 20)) {
            block.clear();
        }
    }

    private static long anonymousMegabytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("RssAnon"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
                .sum();
    }
}
