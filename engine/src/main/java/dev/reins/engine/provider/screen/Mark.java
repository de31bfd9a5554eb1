package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Rect;

/** A numbered box in the window's own pixels. */
public record Mark(int number, String label, Source source, Rect box) {
    /** Where a mark came from. */
    public enum Source {
        CALLER,
        SUPERVISOR,
        GAME,
        DETECTOR
    }

    Mark numbered(int newNumber) {
        return new Mark(newNumber, label, source, box);
    }
}
