package dev.reins.app.range.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;

/** The range's printed things: targets, the finish and the boards on its walls. */
public final class Signs {
    /** Only a standing target has this colour. */
    public static final int TARGET_COLOUR = 0xFF1FA8;

    /** Only the open finish has this colour. */
    public static final int FINISH_COLOUR = 0x19F56B;

    private Signs() {}

    public static Texture target(boolean standing) {
        return Texture.draw(192, 192, pen -> {
            var ink = new Color(standing ? TARGET_COLOUR : 0x3B4250);
            pen.setColor(ink);
            pen.fillRect(0, 0, 192, 192);
            pen.setColor(new Color(standing ? 0xFFFFFF : 0x6C7585));
            pen.setStroke(new BasicStroke(13));
            pen.drawOval(32, 32, 128, 128);
            pen.drawOval(68, 68, 56, 56);
        });
    }

    public static Texture finish(boolean open) {
        return Texture.draw(256, 256, pen -> {
            pen.setColor(new Color(open ? FINISH_COLOUR : 0x39424F));
            pen.fillRect(0, 0, 256, 256);
            pen.setColor(new Color(open ? 0x0B3A22 : 0x8994A5));
            pen.setStroke(new BasicStroke(12));
            for (int y = 130; y < 220; y += 34) {
                pen.drawPolyline(new int[] {88, 128, 168}, new int[] {y + 24, y, y + 24}, 3);
            }
            centred(pen, open ? "FINISH" : "CLOSED", 46, 128, 84);
        });
    }

    static Texture board(String text, int colour) {
        return Texture.draw(384, 144, pen -> {
            pen.setPaint(new GradientPaint(0, 0, new Color(colour), 0, 144, new Color(Rgb.scale(colour, 0.7))));
            pen.fillRect(0, 0, 384, 144);
            pen.setColor(new Color(0xF3EBDA));
            pen.setStroke(new BasicStroke(5));
            pen.drawRect(11, 11, 362, 122);
            centred(pen, text, 70, 192, 98);
        });
    }

    private static void centred(Graphics2D pen, String text, int size, int x, int baseline) {
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, size));
        pen.drawString(text, x - pen.getFontMetrics().stringWidth(text) / 2, baseline);
    }
}
