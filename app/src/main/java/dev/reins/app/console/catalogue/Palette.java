package dev.reins.app.console.catalogue;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Finds an action from the keyboard, and opens its form. */
public final class Palette {
    private Palette() {}

    public static void show(ConsoleContext context) {
        CatalogueModel model = CatalogueModel.of(context);
        TextField search = CataloguePanel.searchField("Find an action");
        VBox sheet = Theme.style(Ui.column("palette", search), "catalogue");
        Runnable close = context.dialogs().show(sheet, model::close);
        ActionList list = new ActionList(model, search, true, row -> {
            close.run();
            context.navigation().openAction(row);
        });
        sheet.getChildren()
                .addAll(
                        Ui.growing(list.node()),
                        Ui.label(
                                "↑ ↓ to choose  ·  Enter to open its form  ·  Esc to close",
                                "caption",
                                "palette-hint"));
        search.requestFocus();
    }
}
