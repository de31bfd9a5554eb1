package dev.reins.engine.sight.detect;

import dev.reins.engine.geometry.Rect;

/**
 * Connected pixels on one side of a threshold, with sharp edges: perhaps a letter, or several that touch.
 *
 * @param runs how many horizontal stretches it consists of
 * @param ink its level just inside its edges
 * @param ground the level just outside them
 */
record Blob(Rect box, int pixels, int runs, int ink, int ground) {
    boolean isDark() {
        return ink < ground;
    }

    int contrast() {
        return Math.abs(ink - ground);
    }
}
