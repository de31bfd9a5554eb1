package dev.reins.platform.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.FrameSource;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.image.NativeCodec;
import dev.reins.platform.windows.capture.WindowsFrames;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CaptureIT {
    private static final Rect GAME = new Rect(100, 50, 320, 200);
    private static final int ORANGE = 0xE08020;

    private final FrameSource frames = new WindowsFrames();
    private final WindowsWitness witness = WindowsWitness.afresh();
    private final long game = witness.openGame(GAME);

    @AfterEach
    void close() {
        frames.close();
        witness.clear();
    }

    @Test
    void aFrameIsExactlyTheClientArea() {
        Frame frame = painted(ORANGE);

        assertThat(frame.bounds()).isEqualTo(new Rect(0, 0, 320, 200));
        assertThat(List.of(frame.pixel(0, 0), frame.pixel(319, 199))).containsOnly(Frame.OPAQUE | ORANGE / 2);
    }

    @Test
    void blackIsBlankUntilTheWindowHasBeenSeenInColour() {
        witness.paint(game, 0);
        assertUnusable("blank");

        painted(ORANGE);

        assertThat(painted(0).pixels()).containsOnly(Frame.OPAQUE);
    }

    /** Wine has no compositor, and answers PrintWindow only by asking a window of the same process to draw. */
    @Test
    void aWindowsOwnPictureIsTakenEvenWhileItIsCovered() {
        try (PrintingWindow window = new PrintingWindow(GAME, ORANGE)) {
            witness.openPopup(GAME);

            assertThat(frames.capture(window.id()).pixels()).containsOnly(Frame.OPAQUE | ORANGE);
        }
    }

    /** Wine has no compositor's copy, so this is the screen's. */
    @Test
    void whatCoversAWindowIsNeverShown() {
        painted(ORANGE);
        witness.openPopup(new Rect(150, 100, 5, 5));

        assertUnusable("covered");
    }

    @Test
    void aMinimisedWindowAndAClosedOneSaySo() {
        witness.minimise(game);
        assertUnusable("minimised");

        witness.closeWindow(game);
        assertUnusable("gone");
    }

    @Test
    void aFrameBecomesAJpegAndAPng() {
        ImageCodec codec = new NativeCodec();
        Frame frame = painted(ORANGE);

        assertThat(Frame.difference(codec.fromJpeg(codec.jpeg(frame), 0).pixel(160, 100), ORANGE))
                .isLessThan(4);
        assertThat(codec.png(frame)).startsWith(0x89, 'P', 'N', 'G');
    }

    private Frame painted(int colour) {
        Eventually.passes(() -> {
            witness.paint(game, colour);
            assertThatCode(() -> assertThat(frames.capture(game).pixel(1, 0)).isEqualTo(Frame.OPAQUE | colour))
                    .doesNotThrowAnyException();
        });
        return frames.capture(game);
    }

    private void assertUnusable(String cause) {
        assertThatThrownBy(() -> frames.capture(game))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }
}
