package dev.reins.engine.safety;

import dev.reins.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * Something that an action would do, and that a gate keeps for a person to approve.
 *
 * @param deed completes "The agent asks to …"
 * @param point where, for the pointer's deeds
 */
public record GateHit(String gate, String deed, @Nullable Point point) {}
