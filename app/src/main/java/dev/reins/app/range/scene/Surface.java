package dev.reins.app.range.scene;

/**
 * A panel with its picture.
 *
 * @param round whether only the disc inside the panel is there
 */
public record Surface(Panel panel, Texture texture, boolean round) {}
