package dev.reins.engine.calibration;

import dev.reins.engine.calibration.Steered.Doubt;
import dev.reins.engine.calibration.vision.Aligner;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Makes one turn: sends the counts that should do it, measures what they did, and makes up the difference. */
public final class Steering {
    private static final int MOST_CORRECTIONS = 4;
    private static final double CLOSE_ENOUGH_DEGREES = 0.12;

    /** An accelerated mouse is corrected by creeping, which takes time that a moving target does not give. */
    private static final double ACCELERATED_CLOSE_ENOUGH_DEGREES = 0.22;

    /** Following the frames is itself out by up to this share of the way. */
    private static final double MEASURING_ERROR = 0.0008;

    /** Enough that they still overlap if the sensitivity has been trebled. */
    private static final int SHOTS_IN_A_VIEW = 7;

    private static final double TELLING_YAW_DEGREES = 2;

    /** A shortfall may only be a late frame, so it is believed after this many quiet periods more. */
    private static final int SECOND_LOOK = 2;

    /** A picture that has not moved at all may be a game that hangs for a moment. */
    private static final int HITCH_MILLIS = 500;

    private final Rig rig;
    private final Calibration calibration;
    private final Aligner aligner;
    private final Watcher watcher;
    private final List<Stroke> strokes = new ArrayList<>();
    private Turn carry = Turn.NONE;
    private @Nullable Double yawFactor;
    private @Nullable Doubt doubt;

    /**
     * Where to turn to.
     *
     * @param anchor the picture that the goal is counted from; null for the picture as it is now
     * @param sinceAnchor the best estimate of the camera's motion since then
     * @param turn the whole turn from the anchor, given the camera's pitch there
     */
    public record Goal(@Nullable Picture anchor, Motion sinceAnchor, DoubleFunction<Turn> turn) {

        public static Goal by(Turn turn, Lens lens, double pitch) {
            return new Goal(null, new Motion(lens, pitch, Turn.NONE), _ -> turn);
        }

        /** What is left, after this motion from the anchor. A place is reached the short way round. */
        public Turn leftAfter(Motion motion) {
            Turn left = turn.apply(motion.pitch()).minus(motion.turn());
            return anchor == null ? left : left.shortest();
        }
    }

    public Steering(Rig rig, Calibration calibration) {
        this.rig = rig;
        this.calibration = calibration;
        aligner = new Aligner(calibration.mask());
        watcher = new Watcher(rig, aligner, calibration.quietMillis());
    }

    /**
     * Waits briefly for the frames of input that came just before, which would otherwise count toward this turn. False
     * if the picture goes on moving, as it does while the player slides or falls.
     */
    public boolean awaitRest() {
        try {
            return watcher.comesToRest(calibration.quietMillis());
        } catch (Refusal refusal) {
            requireOnlyBlind(refusal);
            return true;
        }
    }

    public Steered steer(Goal goal, @Nullable Integer millis) {
        Turn asked = calibration.possiblePartOf(goal.leftAfter(goal.sinceAnchor));
        try {
            if (rig.playerHasMoved()) {
                return steerBlind(goal, millis, Doubt.PLAYER_MOVING);
            }
            Picture now = rig.capture();
            var track = new Track(aligner, goal.anchor == null ? now : goal.anchor, now, goal.sinceAnchor);
            asked = leftOf(goal, track);
            close(goal, track, millis);
            Turn measured = doubt == null ? track.travelled() : null;
            double pitch = doubt == null ? track.total().pitchAfter() : goal.sinceAnchor.pitchAfter() + asked.pitch();
            return new Steered(asked, measured, doubt, List.copyOf(strokes), yawFactor, carry, pitch);
        } catch (Refusal refusal) {
            requireOnlyBlind(refusal);
            return steerBlind(goal, millis, Doubt.NO_PICTURE);
        }
    }

    /** Trusts the calibration alone. */
    public Steered steerBlind(Goal goal, @Nullable Integer millis, Doubt why) {
        Turn asked = calibration.possiblePartOf(goal.leftAfter(goal.sinceAnchor));
        if (strokes.isEmpty()) {
            CompletableFuture<Long> sending = rig.start(plan(calibration, asked, millis));
            while (!Futures.await(sending, Duration.ZERO)) {
                rig.pause(2);
            }
        }
        return new Steered(
                asked, null, why, List.copyOf(strokes), null, carry, goal.sinceAnchor.pitchAfter() + asked.pitch());
    }

    private void close(Goal goal, Track track, @Nullable Integer millis) {
        Turn left = leftOf(goal, track);
        double tolerance = (calibration.linear() ? CLOSE_ENOUGH_DEGREES : ACCELERATED_CLOSE_ENOUGH_DEGREES)
                + MEASURING_ERROR * left.size();
        Turn expected = make(plan(calibration, left, millis), track, goal, tolerance);
        if (doubt == null && Math.abs(expected.yaw()) >= TELLING_YAW_DEGREES) {
            yawFactor = track.travelled().yaw() / expected.yaw();
        }
        boolean rescales =
                yawFactor != null && yawFactor > 0.05 && !calibration.response().dependsOnSpeed();
        Calibration apparent = rescales ? calibration.scaledBy(Objects.requireNonNull(yawFactor)) : calibration;
        Turn made = track.travelled();
        boolean yawStuck = false;
        boolean pitchStuck = false;
        for (int i = 0; i < MOST_CORRECTIONS && doubt == null; i++) {
            // A locked camera, or a pitch at its limit: more counts would only be stored up or lost.
            yawStuck |= isStuck(made.yaw(), expected.yaw());
            pitchStuck |= isStuck(made.pitch(), expected.pitch());
            left = leftOf(goal, track);
            left = new Turn(yawStuck ? 0 : left.yaw(), pitchStuck ? 0 : left.pitch());
            if (left.size() <= tolerance
                    || apparent.strokeFor(left, null, rig.fastestCountsPerSecond())
                            .isEmpty()) {
                return;
            }
            Turn before = track.travelled();
            expected = make(plan(apparent, left, null), track, goal, tolerance);
            made = track.travelled().minus(before);
        }
    }

    private Stroke plan(Calibration by, Turn turn, @Nullable Integer millis) {
        Stroke stroke = by.strokeFor(turn, millis, rig.fastestCountsPerSecond());
        carry = turn.minus(by.turnOf(stroke));
        strokes.add(stroke);
        return stroke;
    }

    /** Returns what the stroke should have turned. */
    private Turn make(Stroke stroke, Track track, Goal goal, double tolerance) {
        Picture before = track.current();
        double views = calibration.turnOf(stroke).size() / calibration.fovDegrees();
        Footage footage = watcher.move(stroke, before, calibration.quietMillis(), 1 + (int) (views * SHOTS_IN_A_VIEW));
        Turn expected = calibration.turnOf(footage.sent());
        follow(footage, expected, track);
        if (doubt == null && leftOf(goal, track).minus(carry).size() > tolerance) {
            Footage later = watcher.settle(
                    track.current(),
                    SECOND_LOOK * calibration.quietMillis()
                            + (aligner.isStill(before, track.current()) ? HITCH_MILLIS : 0));
            if (!aligner.isStill(track.current(), later.last())) {
                follow(later, expected, track);
            }
        }
        return expected;
    }

    private void follow(Footage footage, Turn expected, Track track) {
        if (rig.playerHasMoved()) {
            doubt = Doubt.PLAYER_MOVING;
        } else if (!footage.settled()) {
            doubt = Doubt.RESTLESS;
        } else {
            track.follow(footage, expected);
            doubt = track.isZoomed() ? Doubt.ZOOMED : track.isLost() ? Doubt.LOST : null;
        }
    }

    private Turn leftOf(Goal goal, Track track) {
        return calibration.possiblePartOf(goal.leftAfter(track.total()));
    }

    private static boolean isStuck(double made, double expected) {
        return Math.abs(expected) > 0.3 && made / expected < 0.05;
    }

    private static void requireOnlyBlind(Refusal refusal) {
        if (refusal.code() != Code.NO_USABLE_FRAME) {
            throw refusal;
        }
    }
}
