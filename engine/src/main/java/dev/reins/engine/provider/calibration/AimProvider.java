package dev.reins.engine.provider.calibration;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.calibration.Calibrations;
import dev.reins.engine.calibration.Calibrator;
import dev.reins.engine.calibration.Progress;
import dev.reins.engine.core.Engine;
import dev.reins.engine.json.Json;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.provider.input.Gesture;
import dev.reins.engine.provider.input.InputParams;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code calibration} provider, and the {@code input} actions that depend on it. */
public final class AimProvider {
    public static final String PROVIDER = "calibration";

    private static final String FIGURES =
            "counts_per_turn, fov_degrees, linear, confidence, pitch, pitch_ratio, pitch_inverted, speeds, saved and stale.";
    private static final Param<Boolean> SAVE = Params.flag(
                    "save",
                    "Whether to store the result with the game's profile. It is used for this session either way.")
            .orElse(true);

    /** The percentage at which each phase begins, which is about its share of the time. */
    private static final Map<Progress.Phase, Integer> BEGINS_AT = Map.of(
            Progress.Phase.PROBING,
            0,
            Progress.Phase.FULL_TURN,
            20,
            Progress.Phase.SPEEDS,
            55,
            Progress.Phase.PITCH,
            85,
            Progress.Phase.RETURNING,
            95);

    private final Engine engine;
    private final Performer performer;
    private final Screen screen;
    private final Cameras cameras;
    private final AimActions aim;
    private volatile List<Progress.Sample> samples = List.of();

    public AimProvider(Engine engine, Performer performer, Screen screen, Calibrations store) {
        this.engine = engine;
        this.performer = performer;
        this.screen = screen;
        cameras = new Cameras(engine, store);
        aim = new AimActions(engine, performer, screen, cameras);
    }

    /** The running or latest calibration's full turn. It is the same list until it grows, and any thread may ask. */
    public List<Progress.Sample> samples() {
        return samples;
    }

    /** The armed game's figures, if it has been calibrated. It is quick, and any thread may ask. */
    public Optional<Figures> figures() {
        return Optional.ofNullable(engine.hands().session().game())
                .flatMap(cameras::loaded)
                .map(GameCamera::figures);
    }

    /** As {@link #figures}, after reading the stored calibration if none is in use yet. */
    public Optional<Figures> loadFigures() {
        return Optional.ofNullable(engine.hands().session().game())
                .flatMap(cameras::find)
                .map(GameCamera::figures);
    }

    /** {@code turn} and {@code look_at}, as steps of a sequence. */
    public List<Gesture> steps() {
        return aim.steps();
    }

    public List<Action> actions() {
        Action run = Action.declare(PROVIDER, "run", "Calibrate the camera")
                .help(
                        "Turns the camera round and measures how the mouse moves it, for turn and look_at. It takes about 15 seconds. Stand still, in the game itself and not in a menu.")
                .params(SAVE)
                .subgoal(InputParams.SUBGOAL)
                .permission(Gesture.INPUT)
                .returns(FIGURES)
                .unavailableWhen(performer::obstacleFor)
                .starts(this::run);
        Action read = Action.declare(PROVIDER, "read", "Read the calibration")
                .help("The armed game's calibration, from this session or from its profile.")
                .permission(Gesture.INPUT)
                .risk(Risk.READ)
                .returns(FIGURES)
                .answers((_, _) -> cameras.require(game()).figures());
        Action save = Action.declare(PROVIDER, "save", "Save the calibration")
                .help("Stores the calibration in use with the game's profile.")
                .returns(FIGURES)
                .answers((_, _) -> saved(game(), cameras.require(game())));
        return Stream.concat(Stream.of(run, read, save), aim.actions().stream()).toList();
    }

    private Game game() {
        return engine.hands().session().requireGame();
    }

    private void run(Arguments arguments, Job job) {
        Game game = game();
        if (engine.hands().session().dryRun()) {
            throw new Refusal(Code.CALIBRATION_FAILED, "A dry run sends no input, so there is nothing to measure.");
        }
        engine.plans().act(job.caller().agent(), arguments.get(InputParams.SUBGOAL));
        var rig = new JobRig(engine, performer, screen, job);
        rig.carryOut(() -> {
            samples = List.of();
            Calibrator.Result result = Calibrator.run(rig, progressOf(job));
            GameCamera camera = cameras.adopt(game, result.calibration(), false, result.pitch());
            return arguments.get(SAVE) ? saved(game, camera) : camera.figures();
        });
    }

    private Figures saved(Game game, GameCamera camera) {
        try {
            cameras.save(game, camera);
            return camera.figures();
        } catch (Refusal unsaved) {
            throw unsaved.and("The calibration holds for this session.");
        }
    }

    private Progress progressOf(Job job) {
        return new Progress() {
            @Override
            public void reached(Phase phase, double share) {
                int from = BEGINS_AT.getOrDefault(phase, 0);
                int to = BEGINS_AT.values().stream()
                        .filter(at -> at > from)
                        .min(Integer::compare)
                        .orElse(100);
                job.progress(Json.word(phase), from + Math.round(share * (to - from)), 100);
            }

            @Override
            public void sampled(Sample sample) {
                samples = Stream.concat(samples.stream(), Stream.of(sample)).toList();
            }
        };
    }
}
