package dev.reins.engine.executor;

/** What all runs share: the devices, and each other. */
record Stage(Emitter emitter, Pointer pointer, Claims claims, long periodNanos) {}
