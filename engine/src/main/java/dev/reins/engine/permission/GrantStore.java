package dev.reins.engine.permission;

import java.util.List;

/** The port to where grants of the scopes {@code ALWAYS} and {@code NEVER} are kept. */
public interface GrantStore {
    List<Grant> load();

    /** Durable on return. Replaces any grant for the same agent, executable and capability. */
    void save(Grant grant);

    void delete(Grant grant);
}
