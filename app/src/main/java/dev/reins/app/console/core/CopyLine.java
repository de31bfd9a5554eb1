package dev.reins.app.console.core;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** A line that is meant to be pasted elsewhere, shown whole, with its button. */
public final class CopyLine {
    private final Label text = Ui.growing(Ui.paragraph("", "mono", "copy-text"));
    private final Button copy;
    private final Node root;

    /** {@code what} completes "Copy …", for a screen reader. */
    public CopyLine(String what, String line, Notices notices) {
        text.setMaxWidth(Double.MAX_VALUE);
        copy = Ui.button("Copy", Feather.COPY, () -> {
            Ui.copy(text.getText());
            notices.tell("Copied.");
        });
        copy.setAccessibleText("Copy " + what);
        copy.accessibleHelpProperty().bind(text.textProperty());
        root = Ui.row("copy-line", text, copy);
        show(line);
    }

    public Node node() {
        return root;
    }

    public void show(String line) {
        text.setText(line);
    }
}
