package dev.reins.app.console.paint;

import dev.reins.app.console.core.Theme;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A canvas that fills its room. It is painted when its subject, its size or the theme changes, and at no other time. */
public final class Surface<T> extends Region {
    private final Canvas canvas = new Canvas();
    private final Pen pen;
    private final BiConsumer<Pen, T> painter;
    private @Nullable T subject;
    private final Subscription themed;
    private @Nullable DoubleUnaryOperator heightForWidth;
    private long paintings;

    public Surface(Theme theme, BiConsumer<Pen, T> painter) {
        this.painter = painter;
        pen = new Pen(canvas.getGraphicsContext2D(), theme);
        canvas.setManaged(false);
        getChildren().add(canvas);
        getStyleClass().add("surface");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        // As a change listener it comes after the theme's own, and so finds the new colours.
        themed = theme.dark().subscribe((_, _) -> paint());
    }

    /** For one that does not last as long as the window. */
    public void dispose() {
        themed.unsubscribe();
    }

    /** Makes it ask for a height that suits its width. */
    public void keepShape(DoubleUnaryOperator height) {
        heightForWidth = height;
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return heightForWidth == null ? null : Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return heightForWidth == null ? 0 : heightForWidth.applyAsDouble(width < 0 ? getWidth() : width);
    }

    public void show(T next) {
        if (!next.equals(subject)) {
            subject = next;
            paint();
        }
    }

    /** As {@link #show}, for a change that a smaller painter can make to what is there. */
    public void amend(T next, BiConsumer<Pen, T> touchUp) {
        if (!next.equals(subject)) {
            subject = next;
            touchUp.accept(pen, next);
            paintings++;
        }
    }

    public @Nullable T subject() {
        return subject;
    }

    public long paintings() {
        return paintings;
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    private void paint() {
        if (subject != null && canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            // Covering the whole canvas also drops whatever was queued and never rendered.
            pen.rect(Ink.GROUND, 0, 0, pen.width(), pen.height());
            painter.accept(pen, subject);
            paintings++;
        }
    }
}
