package dev.reins.engine.caller;

import com.fasterxml.jackson.annotation.JsonValue;

/** Connections with one name are one agent. No name makes an agent the owner. */
public record AgentId(String name, boolean isOwner) {
    public static final AgentId OWNER = new AgentId("owner", true);

    public static AgentId named(String name) {
        return new AgentId(name, false);
    }

    /** A name to show, which an agent cannot make look like the owner's. */
    @JsonValue
    public String label() {
        return !isOwner && name.strip().equalsIgnoreCase(OWNER.name) ? name + " (an agent)" : name;
    }
}
