package dev.reins.engine.settings;

/** Budgets for all agents together. */
public record Limits(
        int actionsPerSecond, int clicksPerSecond, int lookCountsPerSecond, int maxHoldMs, int sessionMinutes) {
    public static final Limits DEFAULTS = new Limits(30, 10, 20_000, 30_000, 240);
}
