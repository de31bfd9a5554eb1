package dev.reins.engine.sight;

/**
 * Where a target was when it was observed.
 *
 * @param x client pixels from the window's left edge, so that the first pixel's centre is at 0.5
 * @param frame the whole window at that moment, which may be scaled down from the window's size
 */
public record Sighting(double x, double y, int windowWidth, int windowHeight, Frame frame) {}
