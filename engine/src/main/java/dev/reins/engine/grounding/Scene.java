package dev.reins.engine.grounding;

import dev.reins.engine.geometry.Point;

/** The target window at the moment when a person was asked about it. */
public interface Scene {
    int width();

    int height();

    /** Opaque ARGB, row by row. */
    int[] pixels();

    /** Waits, briefly, for the picture to settle, then refuses with {@code stale_observation} if the point shows something else. */
    void requireUnchangedAt(Point point);
}
