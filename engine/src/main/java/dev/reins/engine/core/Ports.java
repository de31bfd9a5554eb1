package dev.reins.engine.core;

import dev.reins.engine.permission.GrantStore;
import dev.reins.engine.shared.SharedState;
import dev.reins.engine.time.Time;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * All that the engine needs from outside.
 *
 * @param wakeTick makes the tick thread tick now
 * @param reporter runs short tasks one after another
 * @param workers runs tasks that may block
 * @param ids unguessable ones
 * @param anyoneCanAnswer whether there is a console or an owner's socket
 */
public record Ports(
        SharedState shared,
        Time time,
        Runnable wakeTick,
        Executor reporter,
        Executor workers,
        GrantStore grantStore,
        Supplier<UUID> ids,
        boolean anyoneCanAnswer) {}
