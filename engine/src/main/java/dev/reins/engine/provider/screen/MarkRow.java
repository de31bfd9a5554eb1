package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Rect;

/** A mark as callers see it, in pixels of an observation's image. */
record MarkRow(int mark, String label, int x, int y, int width, int height, Mark.Source source) {
    static MarkRow of(Mark mark, Rect box) {
        return new MarkRow(mark.number(), mark.label(), box.x(), box.y(), box.width(), box.height(), mark.source());
    }
}
