package dev.reins.app.console.shell;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Page;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The frame around the pages. */
public final class MainWindow {
    private final BorderPane root = Theme.style(new BorderPane(), "shell");

    public MainWindow(ConsoleContext context, List<Page> pages) {
        root.setTop(Ui.button("Panic", Feather.OCTAGON, context.invoker()::panic));
        root.setCenter(new StackPane(
                pages.getFirst().content().get(), context.dialogs().layer()));
    }

    public Parent root() {
        return root;
    }
}
