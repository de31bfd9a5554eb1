package dev.reins.engine.provider.input;

import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Permission;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.motion.Script;
import dev.reins.engine.perform.Rules;
import dev.reins.engine.settings.Capability;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An input action that is all one script, and so can also be a step of a sequence.
 *
 * @param notMeasured for one that measures its effect when it is invoked alone, why it does not as a step
 */
public record Gesture(
        String id,
        String title,
        String help,
        Permission permission,
        List<Param<?>> params,
        Function<Call, Script> script,
        @Nullable String notMeasured) {
    public static final Permission INPUT = Permission.needs(Capability.INPUT);

    public Gesture(
            String id,
            String title,
            String help,
            Permission permission,
            List<Param<?>> params,
            Function<Call, Script> script) {
        this(id, title, help, permission, params, script, null);
    }

    /** What a script is written from. */
    public record Call(Arguments arguments, AgentId agent, Rules rules, List<Script> earlierSteps) {
        public <T> T get(Param<T> param) {
            return arguments.get(param);
        }
    }

    boolean onlyReleases() {
        return permission.equals(Permission.ANYONE);
    }
}
