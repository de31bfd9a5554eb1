package dev.reins.app.wire.server;

import dev.reins.engine.broker.Broker;
import dev.reins.engine.journal.Events;

/** The parts of the engine that requests reach. */
public record Services(Broker broker, Events events, Inspector inspector) {}
