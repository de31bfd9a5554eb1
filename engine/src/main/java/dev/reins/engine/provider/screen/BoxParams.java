package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The four parameters that name a box in an image, under a prefix such as {@code region_}. */
final class BoxParams {
    // Wide, so that a box outside the image is told so by out_of_bounds.
    private static final int FAR = 1_000_000;

    private final List<Param<Double>> params;

    BoxParams(String prefix, String what, UnaryOperator<Param<Double>> need) {
        params = Stream.of(
                        Params.number(prefix + "x", "The left edge of " + what + ".", -FAR, FAR)
                                .example(100),
                        Params.number(prefix + "y", "Its top edge.", -FAR, FAR).example(80),
                        Params.number(prefix + "width", "Its width.", 1, FAR).example(200),
                        Params.number(prefix + "height", "Its height.", 1, FAR).example(40))
                .map(need)
                .toList();
    }

    List<Param<Double>> params() {
        return params;
    }

    /** Empty if the arguments name no box. */
    Optional<Rect> find(Arguments arguments) {
        List<Integer> given = params.stream()
                .flatMap(param -> arguments.find(param).stream())
                .map(number -> (int) Math.round(number))
                .toList();
        if (given.isEmpty()) {
            return Optional.empty();
        }
        if (given.size() < params.size()) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "Give all of " + params.stream().map(Param::name).collect(Collectors.joining(", ")) + ", or none.");
        }
        return Optional.of(new Rect(given.get(0), given.get(1), given.get(2), given.get(3)));
    }
}
