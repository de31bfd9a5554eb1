package dev.reins.app.sight;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Draws menus in the styles that games have, from a seed, so that what is where is known. */
public final class Menus {
    public enum Style {
        FILLED,
        OUTLINED,
        PILL,
        BEVELLED,
        GRAINY,
        /** Words alone, straight on the scenery, each with a dark rim. */
        BARE
    }

    private static final List<String> FONTS = List.of("DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono");

    private final SplittableRandom random;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final Style style;
    private final boolean lightOnDark;
    private final Color face;
    private final int textSize;

    public Menus(long seed, Style style, int width, int height) {
        this.style = style;
        random = new SplittableRandom(seed);
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        lightOnDark = seed % 2 == 0;
        face = lightOnDark ? colour(0.8f, 0.25f, 0.55f) : colour(0.4f, 0.85f, 1);
        textSize = random.nextInt(13, 40);
        pen.setFont(new Font(
                FONTS.get(random.nextInt(FONTS.size())), random.nextBoolean() ? Font.BOLD : Font.PLAIN, textSize));
        drawScenery();
    }

    /** Buttons of one size that all but touch, in a row or a column. */
    public List<Labelled> buttons(String... labels) {
        int widest = Stream.of(labels)
                .mapToInt(pen.getFontMetrics()::stringWidth)
                .max()
                .orElseThrow();
        int width = Math.min(image.getWidth() / labels.length - 40, widest + textSize * random.nextInt(2, 9));
        int height = (int) (textSize * random.nextDouble(1.6, 3));
        int gap = random.nextInt(8, 20);
        boolean inARow = random.nextBoolean() && width >= widest + 2 * textSize;
        Rect first = new Rect(20, random.nextInt(40, 200), Math.max(width, widest + 2 * textSize), height);
        List<Labelled> buttons = new ArrayList<>();
        for (String label : labels) {
            int place = buttons.size();
            Rect box = inARow ? first.moved(place * (width + gap), 0) : first.moved(300, place * (height + gap));
            button(label, box);
            buttons.add(new Labelled(label, box));
        }
        return buttons;
    }

    public void button(String label, Rect box) {
        button(label, box, face, lightOnDark ? Color.WHITE : Color.BLACK);
    }

    /** As under the pointer: brighter, and with a glow around it. */
    public void hovered(String label, Rect box) {
        for (int spread = 1; spread < 9; spread++) {
            pen.setColor(new Color(255, 240, 120, 24));
            pen.fill(shape(box.grown(spread, spread), 16));
        }
        button(label, box, face.brighter(), lightOnDark ? Color.YELLOW : Color.BLUE);
    }

    /** As when selected: the face and the words swap their colours. */
    public void inverted(String label, Rect box) {
        button(label, box, lightOnDark ? Color.WHITE : Color.BLACK, face);
    }

    /** Red capitals that darken downwards, straight on the scenery, with the box that they take. */
    public Rect shadedWords(String words, int x, int baseline) {
        Shape letters = new Font(FONTS.getFirst(), Font.BOLD, 56)
                .createGlyphVector(pen.getFontRenderContext(), words)
                .getOutline((float) x, (float) baseline);
        Rectangle box = letters.getBounds();
        pen.setPaint(new GradientPaint(0, (float) box.y, Color.RED, 0, (float) baseline, new Color(70, 0, 0)));
        pen.fill(letters);
        return new Rect(box.x, box.y, box.width, box.height);
    }

    /** The part of a button that its words take, with a little room. */
    public Rect wordsIn(Labelled button) {
        return Rect.at(button.box().centre())
                .grown((pen.getFontMetrics().stringWidth(button.label()) + textSize) / 2, textSize * 2 / 3);
    }

    public Frame frame() {
        int width = image.getWidth();
        return new Frame(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width), 0);
    }

    private void button(String label, Rect box, Color fill, Color ink) {
        drawFace(box, fill, ink);
        Rectangle2D bounds = pen.getFontMetrics().getStringBounds(label, pen);
        float x = (float) (box.centre().x() - bounds.getCenterX());
        float y = (float) Math.round(box.centre().y() - bounds.getCenterY());
        if (style == Style.BARE) {
            pen.setColor(fill);
            pen.setStroke(new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.draw(pen.getFont()
                    .createGlyphVector(pen.getFontRenderContext(), label)
                    .getOutline(x, y));
        }
        pen.setColor(ink);
        pen.drawString(label, x, y);
    }

    private void drawFace(Rect box, Color fill, Color ink) {
        pen.setColor(fill);
        switch (style) {
            case FILLED -> pen.fill(shape(box, 8));
            case PILL -> pen.fill(shape(box, box.height()));
            case OUTLINED -> {
                pen.fill(shape(box, 0));
                pen.setColor(ink);
                pen.setStroke(new BasicStroke(2));
                pen.draw(shape(box.grown(-1, -1), 0));
            }
            case BEVELLED -> {
                pen.setColor(fill.darker().darker());
                pen.fill(shape(box, 12));
                pen.setPaint(
                        new GradientPaint(0, (float) box.y(), fill.brighter(), 0, (float) box.bottom(), fill.darker()));
                pen.fill(shape(box.grown(-4, -4), 8));
            }
            case GRAINY -> {
                pen.fill(shape(box, 0));
                SplittableRandom grain = new SplittableRandom(box.x());
                for (long i = box.area() / 30; i > 0; i--) {
                    pen.setColor(new Color(0, 0, 0, grain.nextInt(40)));
                    pen.fillRect(
                            box.x() + grain.nextInt(box.width() - 12), box.y() + grain.nextInt(box.height()), 12, 1);
                }
            }
            case BARE -> {}
        }
    }

    private void drawScenery() {
        pen.setPaint(new GradientPaint(
                0, 0, colour(0.6f, 0.1f, 0.9f), 0, (float) image.getHeight(), colour(0.6f, 0.1f, 0.9f)));
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        for (int i = 0; i < 120; i++) {
            Color tint = colour(0.7f, 0, 1);
            pen.setColor(new Color(tint.getRed(), tint.getGreen(), tint.getBlue(), 90));
            pen.fillOval(
                    random.nextInt(image.getWidth()),
                    random.nextInt(image.getHeight()),
                    random.nextInt(10, 200),
                    random.nextInt(10, 200));
        }
    }

    private Color colour(float saturation, float darkest, float brightest) {
        return Color.getHSBColor(
                random.nextFloat(), random.nextFloat(saturation), random.nextFloat(darkest, brightest));
    }

    private static RoundRectangle2D shape(Rect box, int corner) {
        return new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), corner, corner);
    }
}
