package dev.reins.engine.settings;

/** What happens when an agent wants a {@link Capability}. */
public enum Policy {
    ASK,
    ALLOW,
    DENY
}
