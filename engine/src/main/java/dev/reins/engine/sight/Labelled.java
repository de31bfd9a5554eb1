package dev.reins.engine.sight;

import dev.reins.engine.geometry.Rect;

/** A box in a picture, with what it says or is called. The label is empty for a button with no words. */
public record Labelled(String label, Rect box) {}
