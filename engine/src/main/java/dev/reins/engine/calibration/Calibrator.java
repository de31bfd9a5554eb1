package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;

/** Calibrates a game from its pictures alone, and leaves its camera where it was. */
public final class Calibrator {
    /** {@code pitch} is the camera's, in degrees above the horizon. */
    public record Result(Calibration calibration, double pitch) {}

    private Calibrator() {}

    /** Refuses with {@code calibration_failed} and the cause, having taken back the counts that it sent. */
    public static Result run(Rig rig, Progress progress) {
        progress.reached(Progress.Phase.PROBING, 0);
        var trial = new Trial(rig, progress);
        try {
            return measure(trial);
        } catch (Refusal refusal) {
            if (refusal.code() == Code.CALIBRATION_FAILED) {
                trial.takeBack();
            }
            throw refusal;
        }
    }

    private static Result measure(Trial trial) {
        Probe.Stride stride = Probe.run(trial);
        FullTurn.Result round = new FullTurn(trial, stride).run();
        trial.progress.reached(Progress.Phase.SPEEDS, 0);
        SpeedTest.Result speeds = new SpeedTest(trial, stride.stroke(), round.circle()).run();
        Lens lens = trial.pose.lens();
        var yawOnly = new Calibration(
                360 / speeds.degreesPerCount(),
                lens.degreesAcross(round.survey().movingWidth()),
                speeds.linear(),
                round.circle().confidence(),
                Pitch.without(Pitch.Kind.NONE),
                speeds.response(),
                lens,
                trial.home.aspect(),
                trial.quietMillis(),
                round.survey().mask());
        trial.progress.reached(Progress.Phase.PITCH, 0);
        goHome(trial, yawOnly);
        Calibration whole = new PitchProbe(trial, yawOnly, round.survey().movingMiddle()).run();
        trial.progress.reached(Progress.Phase.RETURNING, 0);
        if (whole.pitch().canLookUp()) {
            goHome(trial, whole);
        }
        return new Result(whole, trial.pose.pitchAfter());
    }

    private static void goHome(Trial trial, Calibration calibration) {
        var home = new Steering.Goal(trial.home, trial.pose, _ -> Turn.NONE);
        trial.cameHome(new Steering(trial.rig, calibration).steer(home, null));
    }
}
