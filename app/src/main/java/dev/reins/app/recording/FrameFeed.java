package dev.reins.app.recording;

import dev.reins.engine.core.Engine;
import dev.reins.engine.provider.screen.Observed;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives the recorder each observation, and a keyframe now and then while the game is being played. */
public final class FrameFeed implements AutoCloseable {
    private static final int KEYFRAME_SIDE = 640;

    private final Engine engine;
    private final Screen screen;
    private final ImageCodec codec;
    private final Recorder recorder;
    private final Runnable stopListening;
    private final Duration period;
    private volatile boolean closed;
    private volatile long observedNanos;
    private int lastPicture;
    private @Nullable Game lastGame;

    public FrameFeed(Engine engine, Screen screen, ImageCodec codec, Recorder recorder) {
        this.engine = engine;
        this.screen = screen;
        this.codec = codec;
        this.recorder = recorder;
        period = Duration.ofSeconds(recorder.limits().keyframeSeconds());
        observedNanos = engine.time().nanos() - period.toNanos();
        stopListening = screen.onObserved(this::add);
        planKeyframe();
    }

    @Override
    public void close() {
        closed = true;
        stopListening.run();
    }

    private void add(Observed observed) {
        observedNanos = observed.snapshot().capturedNanos();
        recorder.add(new RecordedFrame(
                observedNanos,
                observed.agent().label(),
                observed.observation(),
                observed.window().width(),
                observed.window().height(),
                observed.snapshot().jpeg()));
    }

    private void planKeyframe() {
        if (!closed && period.isPositive()) {
            engine.time().after(period, () -> engine.workers().execute(this::takeKeyframe));
        }
    }

    /** None is needed just after an observation, or while the picture stands still. */
    private void takeKeyframe() {
        Game game = gameInPlay();
        try {
            if (game == null || engine.time().nanos() - observedNanos < period.toNanos()) {
                lastGame = null;
                return;
            }
            lastPicture = screen.withFrame(frame -> keepIfNew(game, frame));
            lastGame = game;
        } catch (Refusal | SeatException _) {
            // A minimised or closing window has no picture to keep.
        } finally {
            planKeyframe();
        }
    }

    /** Returns the picture's hash. */
    private int keepIfNew(Game game, Frame frame) {
        int picture = Arrays.hashCode(frame.pixels());
        // Asked again, since what a person does after taking the controls is their own business.
        if (game.equals(gameInPlay()) && !(game.equals(lastGame) && picture == lastPicture)) {
            byte[] jpeg = codec.jpeg(frame.fittedTo(KEYFRAME_SIDE, KEYFRAME_SIDE));
            recorder.add(new RecordedFrame(frame.capturedNanos(), null, null, frame.width(), frame.height(), jpeg));
        }
        return picture;
    }

    private @Nullable Game gameInPlay() {
        SessionView view = engine.hands().session();
        return view.state() == State.ARMED || view.state() == State.MANUAL ? view.game() : null;
    }
}
