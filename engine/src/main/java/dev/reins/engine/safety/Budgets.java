package dev.reins.engine.safety;

import dev.reins.engine.motion.Script;
import dev.reins.engine.settings.Limits;

/** The rates that agents' actions count against. */
public record Budgets(Rate actions, Rate clicks) {
    public static Budgets of(Limits limits) {
        return new Budgets(
                new Rate("actions", limits.actionsPerSecond()), new Rate("clicks", limits.clicksPerSecond()));
    }

    public Budgets copy() {
        return new Budgets(actions.copy(), clicks.copy());
    }

    public void require(Script script, long nowNanos) {
        actions.require(1, nowNanos);
        clicks.require(script.clickCount(), nowNanos);
    }

    public void take(Script script, long nowNanos) {
        actions.take(1, nowNanos);
        clicks.take(script.clickCount(), nowNanos);
    }
}
