package dev.reins.engine.grounding;

import org.jspecify.annotations.Nullable;

/** Where a caller pointed. {@code observation} is null for the caller's latest whole one. */
public sealed interface Target {
    /** In place of an observation's number: the window as it is now. */
    long THE_WINDOW = 0;

    record Pixel(double x, double y, @Nullable Long observation) implements Target {}

    record Mark(int mark, @Nullable Long observation) implements Target {}
}
