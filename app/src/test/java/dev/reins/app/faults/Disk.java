package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The small file system that holds Reins's data. */
record Disk(Path mount) {
    /** To the last page. */
    void fill() throws IOException {
        assertThat(Files.getFileStore(mount).name())
                .as("only the sandbox's own disk is ever filled")
                .isEqualTo(Sandbox.DISK);
        try (OutputStream out =
                Files.newOutputStream(ballast(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            byte[] block = new byte[1 << 20];
            while (true) {
                out.write(block);
            }
        } catch (IOException _) {
            // Full, which is the aim.
        }
    }

    /** Returns whether it had been filled. */
    boolean free() throws IOException {
        return Files.deleteIfExists(ballast());
    }

    private Path ballast() {
        return mount.resolve("ballast");
    }
}
