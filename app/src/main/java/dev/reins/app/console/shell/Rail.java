package dev.reins.app.console.shell;

import atlantafx.base.controls.Spacer;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Page;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.lock.LockScreen;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip at the window's left: a button for each page, then the tools. */
final class Rail {
    private Rail() {}

    static Node of(ConsoleContext context, List<Page> pages, Runnable openPalette, Runnable showKeys) {
        VBox rail = Ui.column("rail");
        StringProperty open = context.navigation().page();
        for (Page page : pages) {
            ToggleButton button = Ui.styled(new ToggleButton(page.title(), new FontIcon(page.icon())), "rail-page");
            button.setOnAction(_ -> {
                button.setSelected(true);
                open.set(page.title());
            });
            open.subscribe(title -> button.setSelected(title.equals(page.title())));
            rail.getChildren().add(button);
        }
        BooleanProperty dark = context.theme().dark();
        Button theme =
                Ui.iconButton("Switch between the dark and light themes", Feather.SUN, () -> dark.set(!dark.get()));
        dark.subscribe(isDark -> theme.setGraphic(new FontIcon(isDark ? Feather.SUN : Feather.MOON)));
        rail.getChildren()
                .addAll(
                        new Spacer(Orientation.VERTICAL),
                        Ui.iconButton("Find an action (Ctrl+K)", Feather.SEARCH, openPalette),
                        Ui.styled(
                                Ui.iconButton(
                                        "Lock the console",
                                        Feather.LOCK,
                                        () -> context.dialogs()
                                                .confirm(
                                                        "Lock the console?",
                                                        "The session pauses, and only your login password unlocks it, even after a restart.",
                                                        "Lock",
                                                        () -> LockScreen.lock(context))),
                                "lock-button"),
                        Ui.styled(theme, "theme-switch"),
                        Ui.iconButton("Keys (F1)", Feather.HELP_CIRCLE, showKeys));
        return rail;
    }
}
