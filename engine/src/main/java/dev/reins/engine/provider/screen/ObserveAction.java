package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.grounding.TargetParams;
import dev.reins.engine.settings.Capability;
import java.time.Duration;

/** Declares {@code observe}. */
final class ObserveAction {
    private static final Param<Integer> MAX_WIDTH = Params.integer(
                    "max_width", "A wider picture is scaled down to this many pixels.", 16, 8192)
            .example(640)
            .orElse(Snapshot.MAX_SIDE);
    private static final Param<Observer.Format> FORMAT = Params.choice(
                    "format", "PNG keeps every pixel exact; JPEG is smaller and faster.", Observer.Format.class)
            .orElse("jpeg");
    private static final Param<Boolean> MARKS = Params.flag(
                    "marks", "Find and read the buttons and text, and number them, so that you can aim by mark.")
            .orElse(false);
    private static final Param<Boolean> DRAW_MARKS = Params.flag(
                    "draw_marks", "With marks, whether their boxes and numbers are drawn on the image.")
            .orElse(true);
    private static final Param<Integer> SETTLE = Params.integer(
                    "settle_ms", "First wait, for at most this long, until the picture stops changing.", 0, 10_000)
            .example(1000)
            .orElse(0);
    private static final BoxParams REGION = new BoxParams(
            "region_", "a part to show at full resolution, in pixels of the observation's image", Param::optional);

    private ObserveAction() {}

    static Action declare(Observer observer, Viewpoint viewpoint) {
        return Action.declare(Screen.PROVIDER, "observe", "Observe the game")
                .help("A picture of the game's window alone. The coordinates that you then give are its pixels.")
                .params(MAX_WIDTH, FORMAT, MARKS, DRAW_MARKS, SETTLE)
                .params(REGION.params())
                .params(TargetParams.OBSERVATION)
                .permission(Permission.needs(Capability.OBSERVE))
                .risk(Risk.READ)
                .tags(Jobs.LARGE_RESULT, "screenshot")
                .unavailableWhen(viewpoint::obstacleFor)
                .returns("observation (its number), width, height, scale (image pixels for each of the window's),"
                        + " window_width, window_height, age_ms, pointer_captured, changed (the share of the window"
                        + " that differs from your last observation), settled, marks, format and image_base64.")
                .answers((arguments, job) -> observer.observe(job, requestIn(arguments)));
    }

    private static Observer.Request requestIn(Arguments arguments) {
        return new Observer.Request(
                arguments.get(MAX_WIDTH),
                arguments.get(FORMAT),
                arguments.get(MARKS),
                arguments.get(DRAW_MARKS),
                Duration.ofMillis(arguments.get(SETTLE)),
                REGION.find(arguments).orElse(null),
                arguments.find(TargetParams.OBSERVATION).orElse(null));
    }
}
