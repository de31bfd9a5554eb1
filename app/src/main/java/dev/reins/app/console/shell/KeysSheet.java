package dev.reins.app.console.shell;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.KeysTable;
import dev.reins.app.console.core.Words;
import dev.reins.engine.settings.Safety;
import java.util.List;

/** Lists the console's keys. */
final class KeysSheet {
    private KeysSheet() {}

    static void show(ConsoleContext context, List<Shortcut> shortcuts, int pageCount) {
        Safety safety = context.engine().settings().safety();
        KeysTable table = new KeysTable();
        table.add("Panic, from any window", Words.keys(safety.panicKeys()));
        table.add("End a pause, from any window", Words.keys(safety.resumeKeys()));
        shortcuts.forEach(shortcut -> table.add(shortcut.does(), shortcut.keys().getDisplayText()));
        table.add("Open a page", "Ctrl+1 to Ctrl+" + pageCount);
        table.add("Invoke the open form", "Ctrl+Enter");
        table.add("Close a dialog or a form", "Esc");
        context.dialogs().inform("Keys", table.node());
    }
}
