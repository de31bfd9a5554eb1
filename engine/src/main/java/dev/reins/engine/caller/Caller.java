package dev.reins.engine.caller;

import org.jspecify.annotations.Nullable;

/**
 * The origin of a request.
 *
 * @param executable the program at the other end, as the system reports it
 * @param connection the connection whose end cancels this caller's actions, or {@link #DETACHED}
 * @param tokenHash of the invitation that it gave, if it is a member
 */
public record Caller(
        AgentId agent,
        String executable,
        long connection,
        @Nullable String tokenHash) {
    public static final long DETACHED = 0;

    /** The person at the console. */
    public static final Caller CONSOLE = new Caller(AgentId.OWNER, "console", DETACHED);

    public Caller(AgentId agent, String executable, long connection) {
        this(agent, executable, connection, null);
    }

    public boolean isOwner() {
        return agent.isOwner();
    }

    /** What vouches for it, as a name cannot: its token, or else its program. No path looks like a token's hash. */
    public String credential() {
        return tokenHash != null ? tokenHash : executable;
    }

    /** Whether both are one agent, and have shown it in the same way. */
    public boolean hasCredentialsOf(Caller other) {
        return agent.equals(other.agent) && credential().equals(other.credential());
    }
}
