package dev.reins.engine.settings;

import java.util.List;
import java.util.Map;

/** The contents of {@code config.toml}. */
public record Settings(
        int tickHz, Limits limits, Map<Capability, Policy> permissions, Safety safety, List<Gate> gates) {
    public static final Settings DEFAULTS = new Settings(
            250,
            Limits.DEFAULTS,
            Map.of(
                    Capability.INPUT,
                    Policy.ASK,
                    Capability.OBSERVE,
                    Policy.ASK,
                    Capability.TYPE_TEXT,
                    Policy.DENY,
                    Capability.LAUNCH,
                    Policy.ASK,
                    Capability.APPS,
                    Policy.ASK,
                    Capability.NOTES,
                    Policy.ALLOW,
                    Capability.SHORTCUTS,
                    Policy.ASK,
                    Capability.TRANSFORM,
                    Policy.ASK),
            Safety.DEFAULTS,
            List.of());

    public Policy policyFor(Capability capability) {
        return permissions.getOrDefault(capability, Policy.DENY);
    }
}
