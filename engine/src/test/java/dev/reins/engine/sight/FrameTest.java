package dev.reins.engine.sight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Rect;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameTest {
    @ParameterizedTest
    @CsvSource({"1366, 768, 1280, 720", "3840, 2160, 80, 45", "1000, 7, 1, 1", "5, 3, 80, 45"})
    void scalingKeepsAFlatColourExactly(int width, int height, int newWidth, int newHeight) {
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, 0xFFFF7F01);

        Frame scaled = new Frame(width, height, pixels, 0).scaledTo(newWidth, newHeight);

        assertThat(IntStream.of(scaled.pixels()).distinct()).containsExactly(0xFFFF7F01);
    }

    @Test
    void aScaledPixelIsTheMeanOfTheAreaThatItCovers() {
        Frame frame = new Frame(3, 1, new int[] {0xFF900000, 0xFF009000, 0xFF000090}, 0);

        assertThat(frame.scaledTo(2, 1).pixels()).containsExactly(0xFF603000, 0xFF003060);
    }

    @Test
    void boxesThatAreRoughlyLevelAreReadAsOneRowEvenBesideATallOne() {
        Rect sidebar = new Rect(0, 0, 50, 400);
        Rect first = new Rect(100, 14, 50, 20);
        Rect second = new Rect(200, 8, 50, 30);
        Rect below = new Rect(60, 50, 50, 20);

        assertThat(ReadingOrder.of(List.of(below, second, first, sidebar), box -> box))
                .containsExactly(sidebar, first, second, below);
    }
}
