package dev.reins.app.wire.server;

import dev.reins.engine.action.Secret;
import dev.reins.engine.catalogue.ListRequest;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A request that has been read and found well formed. */
sealed interface Request {
    record Hello(@Nullable String name, @Nullable Secret token, boolean detach) implements Request {}

    record Enumerate(ListRequest listing) implements Request {}

    record Invoke(
            String provider,
            String id,
            JsonNode args,
            long waitMillis,
            @Nullable String revision) implements Request {}

    record Status(long invocationId, long waitMillis) implements Request {}

    record Cancel(long invocationId, long waitMillis) implements Request {}

    record Windows() implements Request {}

    record StateDump(boolean includeHistory) implements Request {}

    record ReadEvents(long after, long waitMillis) implements Request {}
}
