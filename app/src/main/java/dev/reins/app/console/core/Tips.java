package dev.reins.app.console.core;

import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;

/** Tooltips. Each is a window with a scene of its own, so none is made until the mouse comes. */
public final class Tips {
    private static final Object HAS_TIP = new Object();

    private Tips() {}

    /** Screen readers get it as the control's help. An empty text takes the tooltip away. */
    public static <T extends Control> T give(T control, String text) {
        control.setAccessibleHelp(text);
        if (control.getProperties().put(HAS_TIP, text) == null) {
            control.addEventHandler(MouseEvent.MOUSE_ENTERED, _ -> install(control));
        }
        if (control.isHover()) {
            install(control);
        }
        return control;
    }

    private static void install(Control control) {
        String text = String.valueOf(control.getProperties().get(HAS_TIP));
        if (text.isEmpty()) {
            control.setTooltip(null);
        } else if (control.getTooltip() == null) {
            Tooltip tooltip = new Tooltip(text);
            tooltip.setWrapText(true);
            tooltip.setMaxWidth(420);
            control.setTooltip(tooltip);
        } else {
            control.getTooltip().setText(text);
        }
    }
}
