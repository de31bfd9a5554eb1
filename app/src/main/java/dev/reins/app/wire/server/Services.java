package dev.reins.app.wire.server;

import dev.reins.engine.broker.Broker;
import dev.reins.engine.core.Engine;
import dev.reins.engine.journal.Events;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.permission.Members;

/** The parts of the engine that requests reach. */
public record Services(Broker broker, Events events, Members members, LockState lock, Inspector inspector) {
    public static Services of(Engine engine, Inspector inspector) {
        return new Services(engine.broker(), engine.events(), engine.members(), engine.lock(), inspector);
    }
}
