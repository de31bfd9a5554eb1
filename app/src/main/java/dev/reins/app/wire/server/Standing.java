package dev.reins.app.wire.server;

import dev.reins.engine.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** What a connection is let in as. */
sealed interface Standing {
    record Agent() implements Standing {}

    record Owner() implements Standing {}

    /** One connection too many. It can still stop things. */
    record Surplus(boolean isOwner, Refusal refusal) implements Standing {}

    /** On the owner's socket, and not the owner. */
    record Barred(Refusal refusal) implements Standing {}

    default boolean isOwner() {
        return this instanceof Owner;
    }

    /** The answer to whatever it may not ask; null if it may ask anything. */
    default @Nullable Refusal refusal() {
        return null;
    }
}
