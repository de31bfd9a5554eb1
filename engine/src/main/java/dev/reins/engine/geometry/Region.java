package dev.reins.engine.geometry;

/** A part of a window, as shares of its width and height, so that it survives a resize. */
public record Region(double x, double y, double width, double height) {
    /** The pixels that the region touches in a window of this size. */
    public Rect in(int windowWidth, int windowHeight) {
        int left = (int) Math.floor(x * windowWidth);
        int top = (int) Math.floor(y * windowHeight);
        int right = (int) Math.ceil((x + width) * windowWidth);
        int bottom = (int) Math.ceil((y + height) * windowHeight);
        return new Rect(left, top, right - left, bottom - top);
    }
}
