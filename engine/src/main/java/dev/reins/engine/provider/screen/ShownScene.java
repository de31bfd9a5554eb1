package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Glance;
import dev.reins.engine.sight.Patch;
import dev.reins.engine.sight.Settling;
import dev.reins.engine.sight.detect.Detector;
import dev.reins.engine.time.Time;
import java.time.Duration;

/** The frame that a person was shown at a gate. */
record ShownScene(Game game, Frame frame, FramePool frames, Time time) implements Scene {
    private static final Duration SETTLING_TIME = Duration.ofMillis(600);

    @Override
    public int width() {
        return frame.width();
    }

    @Override
    public int height() {
        return frame.height();
    }

    @Override
    public int[] pixels() {
        return frame.pixels();
    }

    @Override
    public void requireUnchangedAt(Point point) {
        Patch approved = new Patch(
                frame, frame.bounds(), Detector.thingAt(frame, frame.bounds().nearest(point)));
        Settling.await(time, SETTLING_TIME, () -> frames.withFrameOf(game, Glance::new));
        if (!frames.withFrameOf(game, now -> now.bounds().equals(frame.bounds()) && approved.isShownIn(now))) {
            throw new Refusal(
                    Code.STALE_OBSERVATION,
                    "The target changed while the person was deciding, so nothing was pressed. Observe again.");
        }
    }
}
