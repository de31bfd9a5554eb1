package dev.reins.engine.provider.input;

import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.settings.Limits;

/** Parameters that several input actions share. */
public final class InputParams {
    public static final int MAX_NAME_LENGTH = 80;

    public static final Param<String> SUBGOAL = Params.text(
                    "subgoal", "What this is for. Cancelling the subgoal releases what it holds.", MAX_NAME_LENGTH)
            .example("cross the bridge")
            .orElse(Plans.MAIN);

    private InputParams() {}

    public static Param<Integer> duration(Limits limits, String description) {
        return Params.integer("duration_ms", description, 1, limits.maxHoldMs())
                .example(Math.min(500, limits.maxHoldMs()));
    }
}
