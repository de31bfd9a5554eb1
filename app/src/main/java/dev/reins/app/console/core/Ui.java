package dev.reins.app.console.core;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The widgets that panels share. Their looks are in base.css. */
public final class Ui {
    private Ui() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** A titled panel, with tools at the right of its title. */
    public static VBox panel(String title, Node content, Node... tools) {
        HBox bar = row("panel-bar", rigid(label(title, "panel-title")), new Spacer());
        bar.getChildren().addAll(tools);
        VBox panel = column("panel", bar, growing(content));
        panel.setAccessibleText(title);
        return panel;
    }

    public static HBox row(String styleClass, Node... children) {
        return styled(new HBox(children), "line", styleClass);
    }

    public static VBox column(String styleClass, Node... children) {
        return styled(new VBox(children), styleClass);
    }

    /** Takes the spare room of its row or column. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Is never cut short to make room. */
    public static <T extends Region> T rigid(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Takes no room while it is hidden. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Shows the text, and takes no room if there is none. */
    public static void say(Label label, String text) {
        label.setText(text);
        show(label, !text.isEmpty());
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** Wraps, and is never cut. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A word on a coloured ground. */
    public static Label chip(String text, Tone tone) {
        return tone.applyTo(rigid(label(text, "chip")));
    }

    public static Button button(String text, Ikon icon, Runnable action) {
        Button button = rigid(new Button(text, new FontIcon(icon)));
        button.setMnemonicParsing(false);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static MenuItem menuItem(String text, Ikon icon, Runnable action) {
        MenuItem item = new MenuItem(text, new FontIcon(icon));
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    /** For a panel's title bar. */
    public static Button tool(String text, Ikon icon, Runnable action) {
        return styled(button(text, icon, action), Styles.FLAT);
    }

    /** {@code name} is its tooltip, and what a screen reader says. */
    public static Button iconButton(String name, Ikon icon, Runnable action) {
        return named(styled(button("", icon, action), Styles.BUTTON_ICON, Styles.FLAT), name);
    }

    /** Gives a control that shows no words a tooltip, and a name for screen readers. */
    public static <T extends Control> T named(T control, String name) {
        control.setAccessibleText(name);
        return Tips.give(control, name);
    }

    /** What a panel shows while it has nothing to show. */
    public static VBox placeholder(Ikon icon, String title, String hint) {
        return column("empty", new FontIcon(icon), label(title, "strong"), paragraph(hint, "muted"));
    }

    /** How a list that cannot be typed into words its choices. */
    public static <T> StringConverter<T> wording(Function<T, String> words) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : words.apply(choice);
            }

            @Override
            public T fromString(String typed) {
                throw new UnsupportedOperationException("Nothing can be typed here");
            }
        };
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Makes Tab leave the area, as it does any other control, in place of typing a tab. */
    public static TextArea leftByTab(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                event.consume();
                area.requestFocusTraversal(event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            }
        });
        return area;
    }

    /** Brings a window to the front, with the keyboard's focus. */
    public static void raise(Stage stage) {
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
    }
}
