package dev.reins.engine.permission;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.settings.Capability;

/** The owner's lasting answer for one agent and capability. */
public record Grant(String agent, String executable, Capability capability, Scope scope) {
    public enum Scope {
        /** Until the session is disarmed, or armed on another window. */
        SESSION,
        ALWAYS,
        NEVER
    }

    /** An allowance needs both the name and the program to match. Either is enough for a denial, so no new name escapes it. */
    public boolean covers(Caller caller) {
        boolean sameName = agent.equals(caller.agent().name());
        boolean sameProgram = executable.equals(caller.executable());
        return !caller.isOwner() && (scope == Scope.NEVER ? sameName || sameProgram : sameName && sameProgram);
    }
}
