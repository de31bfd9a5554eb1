package dev.reins.app.console.shell;

import dev.reins.app.console.core.Memory;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Puts the window where it was last time, as far as today's screens allow. */
public final class Placement {
    /** Small enough for a screen of 1280 by 720 with a panel and a title bar. */
    private static final double MIN_WIDTH = 1120;

    private static final double MIN_HEIGHT = 640;
    private static final double FIRST_WIDTH = 1600;
    private static final double FIRST_HEIGHT = 940;
    /** Of a smaller screen. The rest is for a frame, whose size is unknown until the window shows. */
    private static final double FIRST_SHARE = 0.88;

    private Placement() {}

    public static void keep(Stage stage, Memory memory) {
        Rectangle2D primary = Screen.getPrimary().getVisualBounds();
        Rectangle2D wanted = new Rectangle2D(
                memory.number("window.x", 0),
                memory.number("window.y", 0),
                Math.max(
                        MIN_WIDTH,
                        memory.number("window.width", Math.min(FIRST_WIDTH, FIRST_SHARE * primary.getWidth()))),
                Math.max(
                        MIN_HEIGHT,
                        memory.number("window.height", Math.min(FIRST_HEIGHT, FIRST_SHARE * primary.getHeight()))));
        Screen screen =
                Screen.getScreensForRectangle(wanted).stream().findFirst().orElse(Screen.getPrimary());
        Rectangle2D room = screen.getVisualBounds();
        Rectangle2D bounds = fitted(wanted, room);
        stage.setMinWidth(Math.min(MIN_WIDTH, room.getWidth()));
        stage.setMinHeight(Math.min(MIN_HEIGHT, room.getHeight()));
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
        if (memory.knows("window.x")) {
            stage.setX(bounds.getMinX());
            stage.setY(bounds.getMinY());
        }
        stage.setMaximized(memory.flag("window.maximised", false));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> remember(stage, memory));
    }

    static Rectangle2D fitted(Rectangle2D wanted, Rectangle2D room) {
        double width = Math.min(wanted.getWidth(), room.getWidth());
        double height = Math.min(wanted.getHeight(), room.getHeight());
        return new Rectangle2D(
                room.getMinX() + Math.clamp(wanted.getMinX() - room.getMinX(), 0, room.getWidth() - width),
                room.getMinY() + Math.clamp(wanted.getMinY() - room.getMinY(), 0, room.getHeight() - height),
                width,
                height);
    }

    private static void remember(Stage stage, Memory memory) {
        memory.put("window.maximised", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isIconified()) {
            memory.put("window.x", stage.getX());
            memory.put("window.y", stage.getY());
            memory.put("window.width", stage.getWidth());
            memory.put("window.height", stage.getHeight());
        }
    }
}
