package dev.reins.engine.broker;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.time.Time;
import java.util.LinkedHashMap;
import java.util.List;

/** The agents that have called lately. */
public final class Roster {
    private static final int MAX_AGENTS = 256;

    private final Time time;
    private final LinkedHashMap<AgentId, Visit> visits = new LinkedHashMap<>();

    public record Visit(Caller caller, long lastCallNanos) {}

    public Roster(Time time) {
        this.time = time;
    }

    /** In the order in which they first came. */
    public synchronized List<Visit> all() {
        return List.copyOf(visits.values());
    }

    public synchronized void note(Caller caller) {
        if (!caller.isOwner()) {
            visits.put(caller.agent(), new Visit(caller, time.nanos()));
            if (visits.size() > MAX_AGENTS) {
                visits.pollFirstEntry();
            }
        }
    }
}
