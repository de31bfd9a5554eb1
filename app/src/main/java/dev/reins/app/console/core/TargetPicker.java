package dev.reins.app.console.core;

import dev.reins.engine.geometry.Point;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/** Joins a form that wants a point with the live view, where a person picks one. */
public final class TargetPicker {
    private final ReadOnlyBooleanWrapper picking = new ReadOnlyBooleanWrapper();
    private Consumer<Point> asker = _ -> {};

    public ReadOnlyBooleanProperty picking() {
        return picking.getReadOnlyProperty();
    }

    /** Replaces any earlier request. The point is a pixel of the game's client area. */
    public void request(Consumer<Point> onPicked) {
        asker = onPicked;
        picking.set(true);
    }

    public void pick(Point point) {
        if (picking.get()) {
            picking.set(false);
            asker.accept(point);
        }
    }

    public void cancel() {
        picking.set(false);
    }
}
