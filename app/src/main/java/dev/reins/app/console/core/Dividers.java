package dev.reins.app.console.core;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** Keeps a pane's divider where the supervisor dragged it. JavaFX alone lets it creep with each change of size. */
public final class Dividers {
    private Dividers() {}

    /** For a pane of two parts. {@code otherwise} is the first one's share until it is dragged. */
    public static SplitPane keep(ConsoleContext context, String name, SplitPane pane, double otherwise) {
        Memory memory = context.memory();
        String key = name + ".divider0";
        Runnable restore = () -> pane.setDividerPosition(0, Math.clamp(memory.number(key, otherwise), 0, 1));
        restore.run();
        pane.getDividers().getFirst().positionProperty().subscribe((_, position) -> {
            if (pane.getChildrenUnmodifiable().stream().anyMatch(Dividers::isDraggedDivider)) {
                memory.put(key, position.doubleValue());
            }
        });
        (pane.getOrientation() == Orientation.HORIZONTAL ? pane.widthProperty() : pane.heightProperty())
                .subscribe((_, _) -> {
                    if (pane.getItems().stream().allMatch(SplitPane::isResizableWithParent)) {
                        // After the layout that is under way, which would overrule it.
                        context.threads().ui().execute(restore);
                    }
                });
        return pane;
    }

    private static boolean isDraggedDivider(Node part) {
        return part.isPressed() && part.getStyleClass().contains("split-pane-divider");
    }
}
