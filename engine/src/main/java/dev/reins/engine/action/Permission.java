package dev.reins.engine.action;

import dev.reins.engine.settings.Capability;
import java.util.List;

/** Who may see and invoke an action. */
public sealed interface Permission {
    Permission ANYONE = new Anyone();
    Permission OWNER = new OwnerOnly();

    /** The first capability is the one that listings name. */
    static Permission needs(Capability... capabilities) {
        return new Needs(List.of(capabilities));
    }

    default List<Capability> capabilities() {
        return List.of();
    }

    default String word() {
        return switch (this) {
            case Anyone _ -> "none";
            case OwnerOnly _ -> "owner";
            case Needs needs -> needs.capabilities().getFirst().wireName();
        };
    }

    record Anyone() implements Permission {}

    record OwnerOnly() implements Permission {}

    record Needs(List<Capability> capabilities) implements Permission {}
}
