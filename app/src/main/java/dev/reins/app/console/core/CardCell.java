package dev.reins.app.console.core;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;

/** An entry of a list that has a title and a caption. */
public final class CardCell<T> extends ListCell<T> {
    private final Function<T, Node> face;
    private final Function<T, String> spoken;

    private CardCell(Function<T, Node> face, Function<T, String> spoken) {
        this.face = face;
        this.spoken = spoken;
        // So that a long title is cut, and does not make the list scroll sideways.
        setPrefWidth(0);
    }

    public static <T> ListView<T> list(String name, Function<T, Node> face, Function<T, String> spoken) {
        ListView<T> list = Theme.style(new ListView<>(), "cards");
        list.setAccessibleText(name);
        list.setCellFactory(_ -> new CardCell<>(face, spoken));
        return list;
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : face.apply(item));
        setAccessibleText(item == null ? null : spoken.apply(item));
    }
}
