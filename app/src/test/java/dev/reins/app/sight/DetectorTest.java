package dev.reins.app.sight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.sight.Menus.Style;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.Patch;
import dev.reins.engine.sight.detect.Detector;
import dev.reins.platform.image.TesseractReader;
import dev.reins.platform.testing.Poster;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With the real Tesseract, on drawn menus. Even seeds are light on dark, and odd ones dark on light. */
class DetectorTest {
    private static final TesseractReader READER = new TesseractReader();
    private static final Rect BOX = new Rect(200, 100, 300, 70);

    private final Detector detector = new Detector(READER);

    @AfterAll
    static void close() {
        READER.close();
    }

    @ParameterizedTest
    @EnumSource(Style.class)
    void aPressAnywhereOnAButtonReadsItsWordsAndNotItsNeighbours(Style style) {
        for (int seed = 0; seed < 2; seed++) {
            String word = seed == 0 ? "Buy" : "Delete";
            Menus menu = new Menus(seed, style, 960, 600);
            List<Labelled> buttons = menu.buttons("Back", word, "Cancel");
            List<Rect> areas = buttons.stream()
                    .map(button -> style == Style.BARE ? menu.wordsIn(button) : button.box())
                    .map(box ->
                            style == Style.PILL ? box.grown(-box.height() / 5, -box.height() / 5) : box.grown(-1, -1))
                    .toList();
            Frame frame = menu.frame();
            Rect gated = areas.get(1);

            for (Point point : List.of(
                    gated.centre(), new Point(gated.x(), gated.y()), new Point(gated.right(), gated.bottom()))) {
                assertThat(detector.readAt(frame, point).join())
                        .as("at %s", point)
                        .contains(word);
            }
            for (Rect neighbour : List.of(areas.getFirst(), areas.getLast())) {
                assertThat(detector.readAt(frame, neighbour.nearest(gated.centre()))
                                .join())
                        .doesNotContain(word);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FILLED", "OUTLINED", "BEVELLED"})
    void buttonsAreFoundWithTheirWholeBoxes(Style style) {
        Menus menu = new Menus(3, style, 960, 600);
        List<Labelled> drawn = menu.buttons("New game", "Options", "Quit");
        Frame frame = menu.frame();

        List<Labelled> found = detector.findIn(frame, frame.bounds()).join();

        assertThat(drawn)
                .allSatisfy(button -> assertThat(found)
                        .anyMatch(thing -> thing.label().equals(button.label())
                                && thing.box().overlap(button.box()) > 0.7));
    }

    @Test
    void shadedLettersInATightMenuAreReadRowByRow() {
        Menus menu = new Menus(2, Style.BARE, 640, 300);
        menu.shadedWords("LOAD GAME", 100, 120);
        Rect delete = menu.shadedWords("DELETE GAME", 100, 165);
        Frame frame = menu.frame();

        assertThat(detector.findIn(frame, frame.bounds()).join())
                .extracting(Labelled::label)
                .contains("LOAD GAME", "DELETE GAME");
        assertThat(detector.readAt(frame, delete.centre()).join()).contains("DELETE GAME");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aHighlightedButtonIsTheSameAndOneWithOtherWordsIsNot(int seed) {
        Frame plain = drawn(seed, menu -> menu.button("Pay 100", BOX));
        Patch patch = new Patch(plain, plain.bounds(), BOX);

        assertThat(patch.isShownIn(drawn(seed, menu -> menu.hovered("Pay 100", BOX))))
                .isTrue();
        assertThat(patch.isShownIn(drawn(seed, menu -> menu.inverted("Pay 100", BOX))))
                .isTrue();
        assertThat(patch.isShownIn(drawn(seed, menu -> menu.button("Pay 100", BOX.moved(1, 1)))))
                .isTrue();
        assertThat(patch.isShownIn(drawn(seed, menu -> menu.button("Pay 900", BOX))))
                .isFalse();
        assertThat(patch.isShownIn(drawn(seed, menu -> menu.button("", BOX)))).isFalse();
        assertThat(patch.isShownIn(drawn(seed, _ -> {}))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 400", "320, 200"})
    void noiseOfAnyShapeHasNothingToBuy(int width, int height) {
        Frame noise = Poster.noise(1, width, height);

        assertThat(detector.readAt(noise, noise.bounds().centre()).join()).doesNotContain("Buy");
        assertThat(detector.findIn(noise, noise.bounds()).join()).hasSizeLessThan(10);
        assertThat(new Patch(noise, noise.bounds(), new Rect(0, 0, 1, 1)).isShownIn(noise))
                .isTrue();
    }

    private static Frame drawn(int seed, Consumer<Menus> drawing) {
        Menus menu = new Menus(seed, Style.FILLED, 640, 300);
        drawing.accept(menu);
        return menu.frame();
    }
}
