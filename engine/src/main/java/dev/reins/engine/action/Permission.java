package dev.reins.engine.action;

import dev.reins.engine.settings.Capability;
import java.util.List;

/** Who may see and invoke an action. */
public record Permission(boolean ownerOnly, List<Capability> capabilities) {
    public static final Permission ANYONE = new Permission(false, List.of());
    public static final Permission OWNER = new Permission(true, List.of());

    /** The first capability is the one that listings name. */
    public static Permission needs(Capability... capabilities) {
        return new Permission(false, List.of(capabilities));
    }

    String word() {
        if (ownerOnly) {
            return "owner";
        }
        return capabilities.isEmpty() ? "none" : capabilities.getFirst().wireName();
    }
}
