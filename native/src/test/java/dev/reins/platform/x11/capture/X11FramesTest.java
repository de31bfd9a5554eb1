package dev.reins.platform.x11.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.Poster;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import dev.reins.platform.x11.Xcb;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "window manager: {0}")
@ValueSource(booleans = {false, true})
class X11FramesTest {
    private static final Rect AREA = new Rect(100, 80, 320, 240);
    private static final Frame PICTURE = Poster.noise(1, 320, 240);

    @Parameter
    boolean managed;

    private TestDisplay display;
    private Witness witness;
    private X11Frames frames;
    private long window;

    @BeforeEach
    void showAPicture() {
        display = managed ? TestDisplay.start().withWindowManager() : TestDisplay.start();
        witness = new Witness(display);
        frames = new X11Frames(display.address());
        window = witness.openWindow("Game", AREA);
        Poster.show(witness, window, PICTURE);
    }

    @AfterEach
    void close() {
        frames.close();
        witness.close();
        display.close();
    }

    @Test
    void eachCaptureShowsTheWindowAsItIsNowEvenWhileCoveredOffScreenOrResized() {
        assertShows(PICTURE);

        witness.openPopup(new Rect(0, 0, 300, 700));
        witness.moveWindow(window, -100, 60);
        Frame next = Poster.noise(2, 320, 240);
        Poster.show(witness, window, next);
        assertShows(next);

        Frame larger = Poster.noise(3, 1500, 900);
        Poster.show(witness, window, larger);
        assertShows(larger);
    }

    @Test
    void theFirstCaptureOfAWindowThatIsAlreadyCoveredAndOffScreenIsTrue() {
        witness.moveWindow(window, -100, 60);
        witness.openPopup(new Rect(0, 0, 150, 700));

        assertShows(PICTURE);
    }

    @Test
    void aHiddenOrClosedWindowIsRefusedWithTheCause() {
        assertShows(PICTURE);
        if (managed) {
            display.launch(new ProcessBuilder("xdotool", "windowminimize", Long.toString(window)));
        } else {
            Xcb.unmapWindow(witness.connection().handle(), (int) window);
            witness.connection().sync();
        }
        Eventually.passes(() -> assertRefused(window, managed ? "minimised" : "unmapped"));

        // A window manager may call it minimised before it has unmapped it, and until then mapping it does nothing.
        Eventually.holds("the window can be captured again", () -> {
            Xcb.mapWindow(witness.connection().handle(), (int) window);
            witness.connection().sync();
            return capturedOrNull(window) != null;
        });
        assertShows(PICTURE);

        witness.closeWindow(window);
        assertRefused(window, "gone");
    }

    @Test
    void aCoveredOpenGlWindowGivesItsOwnMovingPicture() {
        long gears = startGears().window();
        witness.openPopup(new Rect(0, 0, 1280, 800));

        Eventually.holds("the gears are drawn", () -> capturedOrNull(gears) != null);
        Frame first = frames.capture(gears);

        assertThat(IntStream.of(first.pixels()).filter(X11FramesTest::isRed).count())
                .isGreaterThan(1000);
        Eventually.holds(
                "the gears turn", () -> !Arrays.equals(frames.capture(gears).pixels(), first.pixels()));
    }

    @Test
    void aCoveredProgramThatHasHungGivesNeitherBlackNorWhatCoversIt() throws Exception {
        Gears gears = startGears();
        signal("-STOP", gears.process());
        witness.openPopup(new Rect(0, 0, 1280, 800));

        assertRefused(gears.window(), "has not drawn");

        signal("-CONT", gears.process());
        Eventually.holds("the gears are drawn again", () -> capturedOrNull(gears.window()) != null);
    }

    @Test
    void captureLetsGoOfTheDisplayOnceNobodyWantsFramesAndComesBack() {
        try (X11Frames brief = new X11Frames(display.address(), Duration.ZERO)) {
            brief.capture(window);
            Eventually.holds("the connection has ended", () -> !brief.isConnected());

            assertThat(brief.capture(window).pixels()).isEqualTo(PICTURE.pixels());
        }
    }

    @Test
    void aServerThatDoesNotAnswerIsRefusedAndTriedAgainLater() {
        assertShows(PICTURE);
        witness.freezeOthers(true);

        assertRefused(window, "does not answer");

        witness.freezeOthers(false);
        assertShows(PICTURE);
    }

    private record Gears(Process process, long window) {}

    private Gears startGears() {
        Process process = display.launch(new ProcessBuilder("nice", "glxgears", "-geometry", "200x200")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD));
        try (Seat seat = Platform.current().openSeat(display.address())) {
            Supplier<Optional<WindowInfo>> find = () -> seat.desktop().windows().stream()
                    .filter(info -> info.title().equals("glxgears"))
                    .findAny();
            Eventually.holds("the gears' window shows", () -> find.get().isPresent());
            return new Gears(process, find.get().orElseThrow().window());
        }
    }

    private static void signal(String signal, Process process) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill " + signal + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private static boolean isRed(int pixel) {
        return (pixel >> 16 & 0xFF) > 100 && (pixel & 0xFF) < 30;
    }

    private Frame capturedOrNull(long which) {
        try {
            return frames.capture(which);
        } catch (Refusal _) {
            return null;
        }
    }

    private void assertShows(Frame picture) {
        Frame frame = frames.capture(window);
        assertThat(frame.bounds()).isEqualTo(picture.bounds());
        assertThat(Arrays.mismatch(frame.pixels(), picture.pixels()))
                .as("the first wrong pixel")
                .isEqualTo(-1);
    }

    private void assertRefused(long which, String cause) {
        assertThatThrownBy(() -> frames.capture(which))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Code.NO_USABLE_FRAME));
    }
}
