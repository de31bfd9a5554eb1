package dev.reins.app.range;

import dev.reins.engine.geometry.Rect;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** Draws the flat parts of the picture, in the page's units, around a chosen pixel. Colours are 0xAARRGGBB. */
final class Pen implements AutoCloseable {
    static final int WHITE = 0xFFF4F6FA;
    static final int GREY = 0xFFA9B4C4;
    static final int AMBER = 0xFFFFC247;
    static final int GLASS = 0xC8111722;

    private final Graphics2D graphics;

    Pen(BufferedImage image, double originX, double originY, double scale) {
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.translate(originX, originY);
        graphics.scale(scale, scale);
    }

    void plate(int colour, int x, int y, int width, int height, int radius) {
        graphics.setColor(new Color(colour, true));
        graphics.fillRoundRect(x, y, width, height, 2 * radius, 2 * radius);
    }

    void outline(int colour, Rect area, int radius) {
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(new BasicStroke(2));
        graphics.drawRoundRect(area.x(), area.y(), area.width(), area.height(), 2 * radius, 2 * radius);
    }

    /** A polygon from pairs of coordinates, shaded from its colour at the top to a darker one below. */
    void facet(int colour, int... corners) {
        var shape = new Polygon();
        for (int i = 0; i < corners.length; i += 2) {
            shape.addPoint(corners[i], corners[i + 1]);
        }
        var top = new Color(colour, true);
        var bounds = shape.getBounds();
        graphics.setPaint(new GradientPaint(0, bounds.y, top, 0, bounds.y + bounds.height, top.darker()));
        graphics.fill(shape);
    }

    void text(int colour, int size, String text, int x, int baseline) {
        graphics.setColor(new Color(colour, true));
        graphics.setFont(font(size));
        graphics.drawString(text, x, baseline);
    }

    void centred(int colour, int size, String text, int x, int baseline) {
        text(colour, size, text, x - graphics.getFontMetrics(font(size)).stringWidth(text) / 2, baseline);
    }

    private static Font font(int size) {
        return new Font(Font.SANS_SERIF, Font.BOLD, size);
    }

    @Override
    public void close() {
        graphics.dispose();
    }
}
