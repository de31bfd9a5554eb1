package dev.reins.engine.sight;

import dev.reins.engine.geometry.Rect;

/** Carries boxes between two sizes of one picture. */
public final class Scaling {
    private Scaling() {}

    /** The pixels that the box touches at the other size. Only the sizes of {@code from} and {@code to} count. */
    public static Rect cover(Rect box, Rect from, Rect to) {
        return Rect.between(
                (int) Math.floorDiv((long) box.x() * to.width(), from.width()),
                (int) Math.floorDiv((long) box.y() * to.height(), from.height()),
                (int) Math.ceilDiv((long) box.right() * to.width(), from.width()),
                (int) Math.ceilDiv((long) box.bottom() * to.height(), from.height()));
    }
}
