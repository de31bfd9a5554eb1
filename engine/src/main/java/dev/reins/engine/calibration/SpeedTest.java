package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Measures a count's worth at several speeds, now that the pictures give true angles. */
final class SpeedTest {
    /** Under the thresholds at which games start to accelerate: 5 counts for each of 30 frames a second. */
    private static final double CREEP_COUNTS_PER_SECOND = 150;

    private static final int CREEP_MILLIS = 1200;
    private static final double[] SHARES_OF_STRIDE_SPEED = {0.15, 0.4, 1.6};
    private static final double SAME_GAIN = 0.006;

    /** A game that rounds each reading down loses up to a count a frame, however fast the mouse moves. */
    private static final double MOST_ROUNDING_COUNTS_PER_SECOND = 70;

    private static final double ROUNDING_FITS = 0.02;

    record Result(Response response, double degreesPerCount, boolean linear) {}

    private SpeedTest() {}

    static Result run(Trial trial, Response.Speed stride) {
        double creepRate = Math.min(CREEP_COUNTS_PER_SECOND, stride.countsPerSecond() / 12);
        Response.Speed creep = measure(trial, stride, creepRate, CREEP_MILLIS);
        var speeds = new ArrayList<>(List.of(stride));
        for (double share : SHARES_OF_STRIDE_SPEED) {
            trial.progress.reached(Progress.Phase.SPEEDS, speeds.size() / (SHARES_OF_STRIDE_SPEED.length + 1.0));
            speeds.add(measure(trial, stride, share * stride.countsPerSecond(), 500));
        }
        if (Stream.concat(speeds.stream(), Stream.of(creep))
                .allMatch(speed -> Math.abs(speed.degreesPerCount() / stride.degreesPerCount() - 1) < SAME_GAIN)) {
            return new Result(new Response(List.of(stride)), stride.degreesPerCount(), true);
        }
        // A frame that comes late gathers counts, and acceleration can only add to them, so the lesser of two is truer.
        Response.Speed again = measure(trial, stride, creepRate, CREEP_MILLIS);
        Response.Speed slow = again.degreesPerCount() < creep.degreesPerCount() ? again : creep;
        speeds.add(slow);
        double slope = (stride.degreesPerSecond() - slow.degreesPerSecond())
                / (stride.countsPerSecond() - slow.countsPerSecond());
        double lost = slow.countsPerSecond() - slow.degreesPerSecond() / slope;
        boolean onlyRounds = Math.abs(lost) < MOST_ROUNDING_COUNTS_PER_SECOND
                && speeds.stream()
                        .allMatch(speed ->
                                Math.abs(slope * (speed.countsPerSecond() - lost) / speed.degreesPerSecond() - 1)
                                        < ROUNDING_FITS);
        return new Result(new Response(speeds), onlyRounds ? slope : slow.degreesPerCount(), onlyRounds);
    }

    private static Response.Speed measure(Trial trial, Response.Speed stride, double countsPerSecond, int mostMillis) {
        double fieldOfView = trial.fieldOfView();
        int counts = (int)
                Math.ceil(Math.min(countsPerSecond * mostMillis / 1000, fieldOfView / 4 / stride.degreesPerCount()));
        int way = trial.wayHome();
        Picture before = trial.current;
        Stroke sent = trial.move(
                        new Stroke(way * counts, 0, (int) (counts * 1000 / countsPerSecond)), trial.sureMillis())
                .sent();
        List<Motion> guesses = Guesses.along(trial.atRest(), new Turn(way, 0), 0, 0.65 * fieldOfView);
        Turn turn = trial.aligner
                .align(before, trial.current, guesses, Set.of(Unknown.YAW, Unknown.TILT))
                .map(Alignment::turn)
                .filter(found -> found.yaw() * way > 0.01)
                .orElseThrow(
                        () -> Trial.failure(
                                "The camera could not be followed at every speed. Face something with detail in it, and calibrate again."));
        trial.turned(turn);
        return new Response.Speed(counts * 1000.0 / sent.millis(), Math.abs(turn.yaw()) / counts);
    }
}
