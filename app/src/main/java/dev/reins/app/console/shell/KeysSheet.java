package dev.reins.app.console.shell;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.settings.Safety;
import java.util.List;
import javafx.scene.layout.GridPane;

/** Lists the console's keys. */
final class KeysSheet {
    private KeysSheet() {}

    static void show(ConsoleContext context, List<Shortcut> shortcuts, int pageCount) {
        Safety safety = context.engine().settings().safety();
        GridPane table = Ui.styled(new GridPane(), "keys-table");
        add(table, "Panic, from any window", Words.keys(safety.panicKeys()));
        add(table, "End a pause, from any window", Words.keys(safety.resumeKeys()));
        shortcuts.forEach(
                shortcut -> add(table, shortcut.does(), shortcut.keys().getDisplayText()));
        add(table, "Open a page", "Ctrl+1 to Ctrl+" + pageCount);
        add(table, "Invoke the open form", "Ctrl+Enter");
        add(table, "Close a dialog or a form", "Esc");
        context.dialogs().inform("Keys", table);
    }

    private static void add(GridPane table, String does, String keys) {
        table.addRow(table.getRowCount(), Ui.label(does), Ui.label(keys, "key-cap"));
    }
}
