package dev.reins.engine.grounding;

import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.Optional;

/** The parameters that name one target: {@code x}, {@code y} or {@code mark}, under a prefix such as {@code from_}. */
public final class TargetParams {
    public static final Param<Long> OBSERVATION = Params.wideInteger(
                    "observation",
                    "The observation whose pixels or marks are meant. By default, your latest whole one; 0 is the window itself.",
                    Target.THE_WINDOW,
                    Integer.MAX_VALUE)
            .optional();

    public static final TargetParams PLAIN = new TargetParams("");

    // Wide, so that a pixel outside the image is told so by out_of_bounds.
    private static final int FAR = 1_000_000;

    private final Param<Double> x;
    private final Param<Double> y;
    private final Param<Integer> mark;

    public TargetParams(String prefix) {
        x = Params.number(prefix + "x", "Pixels from the left of the observation's image.", -FAR, FAR)
                .example(320)
                .optional();
        y = Params.number(prefix + "y", "Pixels from the top of the observation's image.", -FAR, FAR)
                .example(240)
                .optional();
        mark = Params.integer(prefix + "mark", "A mark's number, in place of the coordinates.", 0, FAR)
                .optional();
    }

    public List<Param<?>> params() {
        return List.of(x, y, mark, OBSERVATION);
    }

    /** Empty if the arguments name no target. */
    public Optional<Target> find(Arguments arguments) {
        Optional<Double> givenX = arguments.find(x);
        Optional<Double> givenY = arguments.find(y);
        Optional<Integer> givenMark = arguments.find(mark);
        Long observation = arguments.find(OBSERVATION).orElse(null);
        if (givenX.isPresent() != givenY.isPresent() || (givenX.isPresent() && givenMark.isPresent())) {
            throw misnamed();
        }
        if (givenX.isPresent()) {
            return Optional.of(new Target.Pixel(givenX.get(), givenY.orElseThrow(), observation));
        }
        return givenMark.map(number -> new Target.Mark(number, observation));
    }

    public Target get(Arguments arguments) {
        return find(arguments).orElseThrow(this::misnamed);
    }

    private Refusal misnamed() {
        return new Refusal(
                Code.INVALID_ARGUMENTS,
                "Give either %1$s and %2$s, or %3$s. Example: {\"%1$s\":320,\"%2$s\":240}"
                        .formatted(x.name(), y.name(), mark.name()));
    }
}
