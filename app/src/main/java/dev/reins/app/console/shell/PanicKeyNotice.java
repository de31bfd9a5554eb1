package dev.reins.app.console.shell;

import dev.reins.app.command.Typed;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.CopyLine;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** On a desktop that keeps other windows' keys from Reins, says so, and shows how to have the desktop call the panic. */
final class PanicKeyNotice {
    private PanicKeyNotice() {}

    static Node of(ConsoleContext context) {
        Label advice = Ui.growing(Ui.label("The panic keys work only while Reins or the game has the focus."));
        advice.setMaxWidth(Double.MAX_VALUE);
        HBox strip = Tone.WARNING.applyTo(Ui.row(
                "banner",
                Ui.styled(Ui.button("Bind a key…", Feather.COMMAND, () -> explain(context)), "remedy"),
                Ui.rigid(Ui.label("This desktop gives Reins no global panic key.", "strong")),
                advice));
        strip.getChildren()
                .add(Ui.iconButton("Hide this until the next start", Feather.X, () -> Ui.show(strip, false)));
        Ui.show(strip, !context.host().hasGlobalKeys());
        return strip;
    }

    private static void explain(ConsoleContext context) {
        String command = Typed.quoted(context.host().program()) + " panic";
        context.dialogs()
                .inform(
                        "Bind a panic key",
                        Ui.column(
                                "stack",
                                Ui.paragraph(
                                        "Wayland shows a program only its own keys. Have the desktop run this command, which halts every Reins of yours, even a frozen one."),
                                recipe(
                                        context,
                                        "GNOME: Settings, Keyboard, Custom Shortcuts.  KDE: System Settings, Shortcuts.",
                                        command),
                                recipe(context, "Sway, in its config", "bindsym Pause exec " + command),
                                recipe(context, "Hyprland, in hyprland.conf", "bind = , Pause, exec, " + command)));
    }

    private static Node recipe(ConsoleContext context, String where, String line) {
        return Ui.column(
                "two-lines",
                Ui.label(where, "caption"),
                new CopyLine("the line for " + where, line, context.notices()).node());
    }
}
