package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Aligner;
import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.StillMask;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** What the stages of one calibration share: the game, its latest picture, and what is known so far. */
final class Trial {
    /** Until the game's own lag is known. */
    static final int PATIENT_MILLIS = 350;

    /** Only the plot of the full turn uses the pictures on the way. */
    private static final int PARTS_FILMED = 3;

    private static final int LEAST_QUIET_MILLIS = 60;
    private static final int MOST_QUIET_MILLIS = 600;
    private static final int LEAST_SURE_MILLIS = 250;

    /** The longest that a game is expected to hang and then go on. */
    private static final int HITCH_MILLIS = 1200;

    final Rig rig;
    final Progress progress;
    final Picture home;
    Aligner aligner = new Aligner(StillMask.NONE);
    Picture current;

    /** The lens and the pitch as now believed, and the turn since {@link #home}. */
    Motion pose = new Motion(Lens.ofFieldOfView(90), 0, Turn.NONE);

    private final List<Long> lags = new ArrayList<>();
    private int countsFromHome;

    Trial(Rig rig, Progress progress) {
        this.rig = rig;
        this.progress = progress;
        home = settled(new Watcher(rig, aligner).settle(rig.capture(), PATIENT_MILLIS / 2))
                .last();
        current = home;
    }

    static Refusal failure(String cause) {
        return new Refusal(Code.CALIBRATION_FAILED, cause);
    }

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    /** No turn, from where the camera is now. */
    Motion atRest() {
        return new Motion(pose.lens(), pose.pitchAfter(), Turn.NONE);
    }

    double fieldOfView() {
        return pose.lens().degreesAcross(1);
    }

    int quietMillis() {
        double usual = median(lags.stream().mapToDouble(lag -> lag));
        return Math.clamp((long) (2 * usual + 30), LEAST_QUIET_MILLIS, MOST_QUIET_MILLIS);
    }

    /** For a picture that must not be a late one. */
    int sureMillis() {
        long worst = lags.stream().mapToLong(lag -> lag).max().orElse(0);
        return Math.clamp(Math.max(2L * quietMillis(), worst), LEAST_SURE_MILLIS, HITCH_MILLIS);
    }

    Footage move(Stroke stroke, int quietMillis) {
        Footage footage = film(stroke, quietMillis);
        lags.add(footage.lagMillis());
        return settled(footage);
    }

    /** As {@link #move}, but the picture need not come to rest. */
    Footage film(Stroke stroke, int quietMillis) {
        countsFromHome += stroke.dx();
        Footage footage = new Watcher(rig, aligner)
                .move(stroke.within(rig.fastestCountsPerSecond()), current, quietMillis, PARTS_FILMED);
        current = footage.last();
        if (current.width() != home.width() || current.height() != home.height()) {
            throw failure("The window changed size. Leave it as it is, and calibrate again.");
        }
        return footage;
    }

    /** Waits for frames that are still to come, and for longer if the picture has not yet moved from this one. */
    void catchUp(Picture before) {
        awaitStillness(aligner.isStill(before, current) ? HITCH_MILLIS : sureMillis());
    }

    void awaitLateFrames() {
        awaitStillness(sureMillis());
    }

    private void awaitStillness(int millis) {
        int waitedMillis = quietMillis();
        Footage later = settled(new Watcher(rig, aligner).settle(current, millis));
        if (later.lagMillis() > 0) {
            lags.add(waitedMillis + later.lagMillis());
        }
        current = later.last();
    }

    /** Measures a yaw to the right, or for a {@code way} of -1 to the left, that leaves this picture in view. */
    double degreesSince(Picture before, int way) {
        if (aligner.isStill(before, current)) {
            catchUp(before);
        }
        List<Motion> guesses = Guesses.along(atRest(), new Turn(way, 0), 0, 0.65 * fieldOfView());
        Turn turn = aligner.align(before, current, guesses, Unknown.ANGLES)
                .map(Alignment::turn)
                .filter(found -> found.yaw() * way > 0.01)
                .orElseThrow(
                        () -> failure(
                                "The camera could not be followed at every speed. Face something with detail in it, and calibrate again."));
        turned(turn);
        return Math.abs(turn.yaw());
    }

    /** After whole turns. Each pass leaves a part of the error before it, and this one angle decides their counts. */
    Alignment findAgain(Picture first, double withinDegrees) {
        List<Motion> guesses = Guesses.along(atRest(), new Turn(1, 0), withinDegrees, withinDegrees);
        return aligner.align(first, current, guesses, Unknown.ANGLES)
                .flatMap(rough -> aligner.polish(first, current, rough.motion(), Unknown.ANGLES))
                .flatMap(finer -> aligner.polish(first, current, finer.motion(), Unknown.ANGLES))
                .orElseThrow(
                        () -> failure(
                                "A full turn did not bring the first picture back. Stand still where the scene does not change, and calibrate again."));
    }

    void turned(Turn turn) {
        pose = pose.withTurn(pose.turn().plus(turn));
    }

    /** Right if the camera is left of home, and otherwise left. */
    int wayHome() {
        return pose.turn().shortest().yaw() > 0 ? -1 : 1;
    }

    /** A whole turn needs no taking back. */
    void cameFullCircle(int counts) {
        countsFromHome -= counts;
    }

    void cameHome(Steered steered) {
        countsFromHome = 0;
        pose = new Motion(pose.lens(), steered.pitch(), Turn.NONE);
        current = rig.capture();
    }

    /** After a failure, sends back the counts that were sent. */
    void takeBack() {
        if (countsFromHome != 0) {
            new Watcher(rig, aligner)
                    .move(
                            new Stroke(-countsFromHome, 0, 500).within(rig.fastestCountsPerSecond()),
                            current,
                            LEAST_QUIET_MILLIS,
                            1);
        }
    }

    private Footage settled(Footage footage) {
        if (!footage.settled()) {
            throw failure(
                    rig.playerHasMoved()
                            ? "The player is moving. Release the movement keys, and calibrate again."
                            : "The picture keeps moving while the mouse is still. Stand somewhere quiet, outside any cut scene or demo, and calibrate again.");
        }
        return footage;
    }
}
