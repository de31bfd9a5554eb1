package dev.reins.engine.replay;

import dev.reins.engine.motion.Script;

/** A script, and when it was played. */
public record Passage(long startNanos, long endNanos, Script script) {}
