package dev.reins.app.console.live;

import dev.reins.app.console.core.Ui;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Region;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Lets the supervisor pick a point of a picture, or draw a box on it, with the mouse or the arrow keys. */
public final class Pointing {
    private static final int KEY_STEPS_ACROSS = 50;
    private static final int SMALLEST_BOX = 4;

    private final FrameView view;
    private final Line across = Ui.styled(new Line(), "guide");
    private final Line upright = Ui.styled(new Line(), "guide");
    private final Rectangle band = Ui.styled(new Rectangle(), "band");
    private final Group shapes = new Group(across, upright, band);
    private final ReadOnlyObjectWrapper<@Nullable Task> task = new ReadOnlyObjectWrapper<>();
    private Point cursor = new Point(0, 0);
    private @Nullable Point corner;

    public sealed interface Task {
        /** What to tell the supervisor. */
        String hint();
    }

    public record PickPoint(String hint, Consumer<Point> onPicked) implements Task {}

    public record DrawBox(String hint, Consumer<Region> onDrawn) implements Task {}

    public Pointing(FrameView view) {
        this.view = view;
        shapes.setManaged(false);
        shapes.setMouseTransparent(true);
        shapes.setVisible(false);
        view.getChildren().add(shapes);
        view.setOnMouseMoved(this::follow);
        view.setOnMouseDragged(this::follow);
        view.setOnMousePressed(this::pressed);
        view.setOnMouseReleased(this::released);
        view.setOnKeyPressed(this::typed);
    }

    public ReadOnlyObjectProperty<@Nullable Task> task() {
        return task.getReadOnlyProperty();
    }

    /** Replaces whatever was asked before; null asks for nothing. */
    public void ask(@Nullable Task next) {
        corner = null;
        task.set(next);
        view.setCursor(next == null ? null : Cursor.CROSSHAIR);
        view.setFocusTraversable(next != null);
        view.setAccessibleHelp(next == null ? null : next.hint() + " The arrow keys move, and Enter sets.");
        shapes.setVisible(false);
        if (next != null) {
            cursor = new Point(view.fit().windowWidth() / 2, view.fit().windowHeight() / 2);
            view.requestFocus();
        }
    }

    private void follow(MouseEvent event) {
        moveTo(view.fit().pointAt(event.getX(), event.getY()));
    }

    private void pressed(MouseEvent event) {
        if (event.isPrimaryButtonDown() && view.fit().contains(event.getX(), event.getY())) {
            follow(event);
            set();
        }
    }

    private void released(MouseEvent event) {
        if (corner != null) {
            follow(event);
            set();
        }
    }

    private void typed(KeyEvent event) {
        if (task.get() == null) {
            return;
        }
        int step = event.isShiftDown() ? 1 : Math.max(1, view.fit().windowWidth() / KEY_STEPS_ACROSS);
        switch (event.getCode()) {
            case LEFT -> moveTo(cursor.plus(-step, 0));
            case RIGHT -> moveTo(cursor.plus(step, 0));
            case UP -> moveTo(cursor.plus(0, -step));
            case DOWN -> moveTo(cursor.plus(0, step));
            case ENTER, SPACE -> set();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void set() {
        if (!view.hasPicture()) {
            return;
        }
        switch (task.get()) {
            case PickPoint pick -> pick.onPicked().accept(cursor);
            case DrawBox draw -> {
                if (corner == null) {
                    corner = cursor;
                } else if (Math.min(Math.abs(corner.x() - cursor.x()), Math.abs(corner.y() - cursor.y()))
                        >= SMALLEST_BOX) {
                    Region drawn = view.fit().between(corner, cursor);
                    ask(null);
                    draw.onDrawn().accept(drawn);
                }
            }
            case null -> {}
        }
    }

    private void moveTo(Point point) {
        if (task.get() == null || !view.hasPicture()) {
            return;
        }
        Fit fit = view.fit();
        cursor = fit.nearest(point);
        shapes.setVisible(true);
        draw(across, fit.left(), fit.y(cursor), fit.left() + fit.width(), fit.y(cursor));
        draw(upright, fit.x(cursor), fit.top(), fit.x(cursor), fit.top() + fit.height());
        band.setVisible(corner != null);
        fit.place(band, fit.between(Objects.requireNonNullElse(corner, cursor), cursor));
    }

    private static void draw(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }
}
