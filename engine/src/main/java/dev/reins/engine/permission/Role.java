package dev.reins.engine.permission;

import dev.reins.engine.settings.Capability;

/** The most that a member can be allowed. Within it, the settings and the owner's answers still decide. */
public enum Role {
    OBSERVER,
    PLAYER;

    boolean permits(Capability capability) {
        return this == PLAYER || capability == Capability.OBSERVE;
    }
}
