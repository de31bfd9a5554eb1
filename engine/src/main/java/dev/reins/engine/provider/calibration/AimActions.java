package dev.reins.engine.provider.calibration;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Steered;
import dev.reins.engine.calibration.Steering;
import dev.reins.engine.calibration.Stroke;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.core.Engine;
import dev.reins.engine.grounding.TargetParams;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.motion.Script;
import dev.reins.engine.motion.Step;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.provider.input.Gesture;
import dev.reins.engine.provider.input.InputActions;
import dev.reins.engine.provider.input.InputParams;
import dev.reins.engine.provider.input.MouseGestures;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code turn} and {@code look_at}: checked against the frames when alone, and trusted as steps of a sequence. */
final class AimActions {
    private static final System.Logger LOG = System.getLogger("dev.reins.calibration");
    private static final Param<Double> YAW = Params.number("yaw", "Degrees to the right; left is negative.", -720, 720)
            .example(90)
            .orElse(0);
    private static final Param<Double> PITCH = Params.number("pitch", "Degrees up; down is negative.", -180, 180)
            .example(10)
            .orElse(0);

    private static final String AS_A_STEP = "a step keeps to its time";

    private final Engine engine;
    private final Performer performer;
    private final Screen screen;
    private final Cameras cameras;
    private final Param<Integer> duration;
    private final List<Aim> aims;

    private interface GoalSetter {
        Steering.Goal goalOf(GameCamera camera, AgentId agent, Arguments arguments, Turn toCome);
    }

    private record Aim(String id, String title, String help, List<Param<?>> params, GoalSetter setter) {}

    AimActions(Engine engine, Performer performer, Screen screen, Cameras cameras) {
        this.engine = engine;
        this.performer = performer;
        this.screen = screen;
        this.cameras = cameras;
        duration = InputParams.duration(
                        engine.settings().limits(),
                        "How long the motion takes, in milliseconds, before any correction. By default, a brisk pace.")
                .optional();
        aims = List.of(
                new Aim(
                        "turn",
                        "Turn",
                        "Turns the camera by degrees, right and up, checks the picture, and corrects any shortfall. It needs a calibration.",
                        List.of(YAW, PITCH, duration),
                        (camera, _, arguments, _) ->
                                camera.goalFor(new Turn(arguments.get(YAW), arguments.get(PITCH)))),
                new Aim(
                        "look_at",
                        "Look at",
                        "Turns the camera until a point of an observation is under the crosshair, allowing for any turning since. It needs a calibration.",
                        Stream.<Param<?>>concat(TargetParams.PLAIN.params().stream(), Stream.of(duration))
                                .toList(),
                        (camera, agent, arguments, toCome) ->
                                camera.goalFor(screen.sighting(agent, TargetParams.PLAIN.get(arguments)), toCome)));
    }

    List<Action> actions() {
        return aims.stream()
                .map(aim -> Action.declare(InputActions.PROVIDER, aim.id, aim.title)
                        .help(aim.help)
                        .params(aim.params)
                        .subgoal(InputParams.SUBGOAL)
                        .permission(Gesture.INPUT)
                        .tags("step")
                        .returns(
                                "The yaw and pitch asked and measured, or not_measured with the reason; the corrections and counts sent; and a notice if the calibration has changed.")
                        .unavailableWhen(performer::obstacleFor)
                        .starts((arguments, job) -> start(aim, arguments, job)))
                .toList();
    }

    List<Gesture> steps() {
        return aims.stream()
                .map(aim -> new Gesture(
                        aim.id, aim.title, aim.help, Gesture.INPUT, aim.params, call -> step(aim, call), AS_A_STEP))
                .toList();
    }

    private Script step(Aim aim, Gesture.Call call) {
        GameCamera camera = cameras.require(call.rules().game());
        Turn toCome = call.earlierSteps().stream()
                .flatMap(script -> script.steps().stream())
                .map(step -> step instanceof Step.Look(int dx, int dy, long nanos)
                        ? camera.calibration().turnOf(new Stroke(dx, dy, (int) Math.ceilDiv(nanos, 1_000_000)))
                        : Turn.NONE)
                .reduce(Turn.NONE, Turn::plus);
        Steering.Goal goal = aim.setter.goalOf(camera, call.agent(), call.arguments(), toCome);
        return lookOf(camera.strokeFor(goal, call.arguments().find(duration).orElse(null), fastest()));
    }

    private void start(Aim aim, Arguments arguments, Job job) {
        long beganNanos = engine.time().nanos();
        Game game = engine.hands().session().requireGame();
        GameCamera camera = cameras.require(game);
        Calibration calibration = camera.calibration();
        Steering.Goal goal = aim.setter.goalOf(camera, job.caller().agent(), arguments, Turn.NONE);
        Integer millis = arguments.find(duration).orElse(null);
        // Refuses now a turn that is too fast or too long.
        lookOf(calibration.strokeFor(goal.leftAfter(goal.sinceAnchor()), millis, fastest()));
        engine.plans().act(job.caller().agent(), arguments.get(InputParams.SUBGOAL));
        var rig = new JobRig(engine, performer, screen, job);
        rig.carryOut(() -> {
            Steered steered = steer(new Steering(rig, calibration), camera, goal, millis);
            Optional<String> notice = camera.note(steered, engine.time().nanos());
            notice.ifPresent(news -> announce(news, game, camera));
            return TurnReceipt.of(steered, (engine.time().nanos() - beganNanos) / 1_000_000, notice);
        });
    }

    private Steered steer(Steering steering, GameCamera camera, Steering.Goal goal, @Nullable Integer millis) {
        if (engine.hands().session().dryRun()) {
            return steering.steerBlind(goal, millis, Steered.Doubt.DRY_RUN);
        }
        if (camera.mayBeMoving(engine.time().nanos()) && !steering.awaitRest()) {
            return steering.steerBlind(goal, millis, Steered.Doubt.PLAYER_MOVING);
        }
        return steering.steer(goal, millis);
    }

    private void announce(String news, Game game, GameCamera camera) {
        engine.journal().add(new Happening.Notice(null, AimProvider.PROVIDER, news));
        try {
            if (camera.isSaved()) {
                cameras.save(game, camera);
            }
        } catch (Refusal unsaved) {
            LOG.log(System.Logger.Level.WARNING, unsaved.getMessage());
        }
    }

    private Script lookOf(Stroke stroke) {
        return MouseGestures.look(
                stroke.dx(), stroke.dy(), stroke.millis(), engine.settings().limits());
    }

    private int fastest() {
        return engine.settings().limits().lookCountsPerSecond();
    }
}
