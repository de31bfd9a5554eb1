package dev.reins.engine.executor;

import dev.reins.engine.motion.Script;

/** A script, and when to start it, counted from the start of its order. */
public record Cue(long atNanos, String action, Script script) {}
