package dev.reins.engine.permission;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.settings.Capability;

/** The owner's lasting answer for one agent and capability. */
public record Grant(String agent, String executable, Capability capability, Scope scope) {
    /** A member's allowances follow its token, from whatever program. No path looks like this. */
    public static final String ANY_PROGRAM_WITH_THE_TOKEN = "(member)";

    public enum Scope {
        /** Until the session is disarmed, or armed on another window. */
        SESSION,
        ALWAYS,
        NEVER
    }

    public static Grant to(Caller caller, Capability capability, Scope scope) {
        return new Grant(
                caller.agent().name(),
                scope == Scope.NEVER ? caller.executable() : credentialOf(caller),
                capability,
                scope);
    }

    /**
     * An allowance needs both the name and the program to match. Either is enough for a denial, so no new name escapes
     * it, but for one that the owner gave with an invitation.
     */
    public boolean covers(Caller caller) {
        boolean sameName = agent.equals(caller.agent().name());
        boolean sameProgram = executable.equals(credentialOf(caller));
        return !caller.isOwner() && (scope == Scope.NEVER ? sameName || sameProgram : sameName && sameProgram);
    }

    private static String credentialOf(Caller caller) {
        return caller.tokenHash() == null ? caller.executable() : ANY_PROGRAM_WITH_THE_TOKEN;
    }
}
