package dev.reins.engine.caller;

/**
 * The origin of a request.
 *
 * @param executable the program at the other end, as the system reports it
 * @param connection the connection whose end cancels this caller's actions, or {@link #DETACHED}
 */
public record Caller(AgentId agent, String executable, long connection) {
    public static final long DETACHED = 0;

    /** The person at the console. */
    public static final Caller CONSOLE = new Caller(AgentId.OWNER, "console", DETACHED);

    public boolean isOwner() {
        return agent.isOwner();
    }
}
