package dev.reins.app.console.core;

import javafx.scene.Node;
import javafx.scene.layout.GridPane;

/** What keys do, for a dialog. */
public final class KeysTable {
    private final GridPane table = Ui.styled(new GridPane(), "keys-table");

    public KeysTable add(String does, String keys) {
        table.addRow(table.getRowCount(), Ui.label(does), Ui.label(keys, "key-cap"));
        return this;
    }

    public Node node() {
        return table;
    }
}
