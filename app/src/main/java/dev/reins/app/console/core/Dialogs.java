package dev.reins.app.console.core;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Dialogs open inside the window and below its header, so the panic button is never covered or blocked. */
public final class Dialogs {
    private final StackPane layer = new StackPane();

    private final Map<Node, Runnable> closers = new LinkedHashMap<>();

    public Dialogs() {
        layer.setPickOnBounds(false);
    }

    /** For the window to put above its pages. */
    public Node layer() {
        return layer;
    }

    public boolean anyOpen() {
        return !closers.isEmpty();
    }

    /**
     * Shows the content over the dimmed page, and gives it the focus. Escape closes it.
     *
     * @param onClosed runs once, however it was closed
     * @return closes it
     */
    public Runnable show(Region content, Runnable onClosed) {
        Node focused = layer.getScene().getFocusOwner();
        content.getStyleClass().add("dialog-sheet");
        content.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        content.setAccessibleRole(AccessibleRole.DIALOG);
        StackPane scrim = Ui.styled(new StackPane(content), "scrim");
        scrim.setMinSize(0, 0);
        Runnable close = () -> {
            if (closers.remove(scrim) != null) {
                layer.getChildren().remove(scrim);
                if (focused != null) {
                    focused.requestFocus();
                }
                onClosed.run();
            }
        };
        scrim.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close.run();
                event.consume();
            }
        });
        layer.getChildren().add(scrim);
        closers.put(scrim, close);
        scrim.applyCss();
        takeFocus();
        return close;
    }

    /** Puts the focus on the first control of the dialog on top. */
    public void takeFocus() {
        if (anyOpen()) {
            Node top = layer.getChildren().getLast();
            top.requestFocus();
            top.requestFocusTraversal(TraversalDirection.NEXT);
        }
    }

    public void closeAll() {
        List.copyOf(closers.values()).reversed().forEach(Runnable::run);
    }

    /** A dialog's title and body, as wide as its style class says. The methods below add the buttons. */
    public static VBox sheet(String styleClass, String title, Node... body) {
        VBox sheet = Ui.column(styleClass, Ui.paragraph(Words.line(title, 100), "heading"));
        sheet.getChildren().addAll(body);
        sheet.setAccessibleText(title);
        return sheet;
    }

    /** Shows something that needs no answer. */
    public void inform(String title, Node body) {
        inform(sheet("information", title, body));
    }

    public void inform(VBox sheet) {
        Button done = new Button("Close");
        sheet.getChildren().add(Ui.row("buttons", done));
        Runnable close = show(sheet, () -> {});
        done.setOnAction(_ -> close.run());
        done.requestFocus();
    }

    /** Shows it above "Cancel" and a button of the caller's, as {@link #show} does. */
    public Runnable ask(VBox sheet, Button yes, Runnable onClosed) {
        Button cancel = new Button("Cancel");
        sheet.getChildren().add(Ui.row("buttons", cancel, yes));
        Runnable close = show(sheet, onClosed);
        cancel.setOnAction(_ -> close.run());
        return close;
    }

    /** Asks before something that cannot be undone. The focus starts on "Cancel". Running the result closes it. */
    public Runnable confirm(String title, String text, String verb, Runnable onYes) {
        return confirm(sheet("question", title, Ui.paragraph(text)), Ui.styled(new Button(verb), Styles.DANGER), onYes);
    }

    public Runnable confirm(VBox sheet, Button yes, Runnable onYes) {
        Runnable close = ask(sheet, yes, () -> {});
        yes.setOnAction(_ -> {
            close.run();
            onYes.run();
        });
        yes.getParent().getChildrenUnmodifiable().getFirst().requestFocus();
        return close;
    }
}
