package dev.reins.engine.lock;

import java.util.OptionalInt;

/** The port to where the lock outlasts the process. A change is durable on return. */
public interface LockStore {
    /** How many attempts have failed, if it is locked. */
    OptionalInt load();

    void saveLocked(int failures);

    void saveUnlocked();
}
