package dev.reins.app.console.paint;

import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Words;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Draws shapes and one-line text. A colour is always a {@linkplain Ink role}. */
public final class Pen {
    private static final double FONT_SIZE = 11;
    private static final String ELLIPSIS = "…";

    private final GraphicsContext graphics;
    private final Theme theme;

    private final Text ruler = new Text();
    private final Map<Integer, Double> advances = new HashMap<>();

    Pen(GraphicsContext graphics, Theme theme) {
        this.graphics = graphics;
        this.theme = theme;
        ruler.setFont(Font.font(Theme.FONT, FONT_SIZE));
        graphics.setFont(ruler.getFont());
        graphics.setTextBaseline(VPos.CENTER);
    }

    public void setFontSize(double size) {
        if (size != ruler.getFont().getSize()) {
            ruler.setFont(Font.font(Theme.FONT, size));
            graphics.setFont(ruler.getFont());
            advances.clear();
        }
    }

    public double width() {
        return graphics.getCanvas().getWidth();
    }

    public double height() {
        return graphics.getCanvas().getHeight();
    }

    public void rect(String ink, double x, double y, double width, double height) {
        graphics.setFill(theme.colour(ink));
        graphics.fillRect(x, y, width, height);
    }

    /** A rectangle that lets what is under it show. */
    public void wash(String ink, double opacity, double x, double y, double width, double height) {
        graphics.setFill(theme.colour(ink).deriveColor(0, 1, 1, opacity));
        graphics.fillRect(x, y, width, height);
    }

    public void rounded(String ink, double x, double y, double width, double height, double radius) {
        graphics.setFill(theme.colour(ink));
        graphics.fillRoundRect(x, y, width, height, 2 * radius, 2 * radius);
    }

    public void dot(String ink, double x, double y, double radius) {
        rounded(ink, x - radius, y - radius, 2 * radius, 2 * radius, radius);
    }

    /** A border, drawn inside the rectangle. */
    public void frame(String ink, double x, double y, double width, double height, double thickness) {
        rect(ink, x, y, width, thickness);
        rect(ink, x, y + height - thickness, width, thickness);
        rect(ink, x, y, thickness, height);
        rect(ink, x + width - thickness, y, thickness, height);
    }

    public void line(String ink, double thickness, double fromX, double fromY, double toX, double toY) {
        graphics.setStroke(theme.colour(ink));
        graphics.setLineWidth(thickness);
        graphics.strokeLine(fromX, fromY, toX, toY);
    }

    /** Anyone's text, cut to the room. Returns the width that it took. */
    public double text(String ink, String text, double x, double middleY, double room) {
        String fitted = fit(Words.line(text), room);
        if (!fitted.isEmpty()) {
            graphics.setFill(theme.colour(ink));
            graphics.fillText(fitted, Math.rint(x), Math.rint(middleY));
        }
        return widthOf(fitted);
    }

    /** Left out if it does not fit whole. */
    public void centred(String ink, String text, double middleX, double middleY, double room) {
        double width = widthOf(text);
        if (width <= room) {
            text(ink, text, middleX - width / 2, middleY, room);
        }
    }

    public double widthOf(String text) {
        return text.codePoints().mapToDouble(this::advanceOf).sum();
    }

    private String fit(String text, double room) {
        if (widthOf(text) <= room) {
            return text;
        }
        double left = room - widthOf(ELLIPSIS);
        int end = 0;
        while (end < text.length() && advanceOf(text.codePointAt(end)) <= left) {
            left -= advanceOf(text.codePointAt(end));
            end = text.offsetByCodePoints(end, 1);
        }
        return end < 2 ? "" : text.substring(0, end) + ELLIPSIS;
    }

    private double advanceOf(int codePoint) {
        return advances.computeIfAbsent(codePoint, _ -> {
            ruler.setText(Character.toString(codePoint));
            return ruler.getLayoutBounds().getWidth();
        });
    }
}
