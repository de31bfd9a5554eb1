package dev.reins.engine.provider.calibration;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Drift;
import dev.reins.engine.calibration.Steered;
import dev.reins.engine.calibration.Steering;
import dev.reins.engine.calibration.Stroke;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Spot;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Sighting;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One armed game's calibration, and what is believed about its camera from one turn to the next. */
final class GameCamera {
    private static final double PITCH_LIMIT = 89;

    /** How long input may go on moving the picture, by momentum or a fall. */
    private static final long AFTERMATH_NANOS = 2_000_000_000;

    private final Odometer odometer;
    private final Drift drift = new Drift();
    private Calibration calibration;
    private boolean saved;
    private @Nullable String staleBecause;
    private Turn carry = Turn.NONE;
    private double pitch;
    private long pitchNanos;
    private long restingNanos = Long.MIN_VALUE;

    GameCamera(Calibration calibration, boolean saved, double pitch, Odometer odometer, long nowNanos) {
        this.calibration = calibration;
        this.saved = saved;
        this.pitch = pitch;
        this.odometer = odometer;
        pitchNanos = nowNanos;
    }

    synchronized Calibration calibration() {
        return calibration;
    }

    synchronized boolean isSaved() {
        return saved;
    }

    synchronized void markSaved() {
        saved = true;
    }

    synchronized Figures figures() {
        return Figures.of(calibration, saved, staleBecause);
    }

    /** Whether earlier input may still be showing in the picture. */
    synchronized boolean mayBeMoving(long nowNanos) {
        return odometer.hasInputAfter(Math.max(restingNanos, nowNanos - AFTERMATH_NANOS));
    }

    /** The turn, with the fraction of a count that earlier ones left over. */
    synchronized Steering.Goal goalFor(Turn turn) {
        return Steering.Goal.by(turn.plus(carry), calibration.lens(), pitchNow());
    }

    /** {@code toCome} is turning that will be done first. */
    synchronized Steering.Goal goalFor(Sighting sighting, Turn toCome) {
        if (!calibration.fits(sighting.windowWidth() / (double) sighting.windowHeight())) {
            throw new Refusal(
                    Code.NOT_CALIBRATED,
                    "The window has changed shape since it was calibrated, so its field of view is not known. Invoke run from the calibration provider.");
        }
        Lens lens = calibration.lens();
        Spot spot = Spot.ofPixel(sighting.x(), sighting.y(), sighting.windowWidth(), sighting.windowHeight());
        Turn since = odometer.turnSince(sighting.frame().capturedNanos(), calibration);
        return new Steering.Goal(
                new Picture(sighting.frame().scaledTo(sighting.windowWidth(), sighting.windowHeight())),
                new Motion(lens, withinLimits(pitchNow() - since.pitch()), since.plus(toCome)),
                pitchThen -> lens.turnTo(spot, pitchThen));
    }

    /** For a step of a sequence, which keeps to its time and so cannot be checked. */
    synchronized Stroke strokeFor(Steering.Goal goal, @Nullable Integer millis, int fastestCountsPerSecond) {
        Turn turn = calibration.possiblePartOf(goal.leftAfter(goal.sinceAnchor()));
        Stroke stroke = calibration.strokeFor(turn, millis, fastestCountsPerSecond);
        carry = turn.minus(calibration.turnOf(stroke));
        return stroke;
    }

    /** Returns what the agent and the supervisor should be told, if anything. */
    synchronized Optional<String> note(Steered turn, long nowNanos) {
        carry = turn.carry();
        pitch = withinLimits(turn.pitch());
        pitchNanos = nowNanos;
        if (turn.measured() != null) {
            restingNanos = nowNanos;
        }
        return drift.note(turn, calibration).map(this::actOn);
    }

    private String actOn(Drift.Finding finding) {
        return switch (finding) {
            case Drift.Finding.Rescaled(double factor) -> {
                calibration = calibration.scaledBy(factor);
                staleBecause = null;
                yield String.format(
                        Locale.ROOT,
                        "The game's sensitivity has changed: the mouse turns it %.3f times as far. A full turn is now taken to be %.0f counts.",
                        factor,
                        calibration.countsPerTurn());
            }
            case Drift.Finding.HoldsAgain() -> {
                staleBecause = null;
                yield "The calibration fits again, and is no longer stale.";
            }
            case Drift.Finding.Stale(String why) -> {
                staleBecause = why;
                yield "The calibration is stale: " + why + ". Invoke run from the calibration provider.";
            }
        };
    }

    private double pitchNow() {
        return withinLimits(pitch + odometer.turnSince(pitchNanos, calibration).pitch());
    }

    private static double withinLimits(double degrees) {
        return Math.clamp(degrees, -PITCH_LIMIT, PITCH_LIMIT);
    }
}
