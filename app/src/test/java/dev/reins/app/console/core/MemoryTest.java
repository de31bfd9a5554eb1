package dev.reins.app.console.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[1]", "{\"values\":{\"size\":\"wide\"}}"})
    void aBrokenFileCostsOnlyTheLayout(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("console.json"), text);
        Memory memory = new Memory(file);
        assertThat(memory.number("size", 7)).isEqualTo(7);
        memory.put("size", 9);
        memory.save();
        assertThat(new Memory(file).number("size", 7)).isEqualTo(9);
    }

    @Test
    void aLaterReleasesFileIsLeftAsItIs() throws IOException {
        String later = "{\"format\":2,\"panes\":[]}";
        Path file = Files.writeString(folder.resolve("console.json"), later);
        new Memory(file).save();
        assertThat(file).hasContent(later);
    }
}
