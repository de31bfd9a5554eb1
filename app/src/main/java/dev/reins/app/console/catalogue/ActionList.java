package dev.reins.app.console.catalogue;

import dev.reins.app.console.core.ListedAction;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.Listing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The rows under their groups' headings, which fold. */
final class ActionList {
    private final ListView<Entry> list = Ui.styled(new ListView<>(), "action-list", "edge-to-edge");
    private final Set<String> folded = new HashSet<>();
    private final CatalogueModel model;
    private final Consumer<ListedAction> open;

    private sealed interface Entry {
        /** The same across listings. */
        String key();
    }

    private record Heading(String key, int count, boolean folded) implements Entry {}

    private record Item(Row row) implements Entry {
        @Override
        public String key() {
            return row.provider() + "/" + row.id();
        }
    }

    /** {@code roomy} rows show their help too. */
    ActionList(CatalogueModel model, TextField search, boolean roomy, Consumer<ListedAction> open) {
        this.model = model;
        this.open = open;
        list.setAccessibleText("Actions");
        list.setPlaceholder(Ui.placeholder(Feather.SEARCH, "No action matches", "Try fewer words."));
        list.setCellFactory(_ -> new EntryCell(roomy));
        list.setOnKeyPressed(this::openOnEnter);
        search.textProperty().bindBidirectional(model.query);
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        model.listing.subscribe(
                (before, now) -> show(!before.map(Listing::query).equals(now.map(Listing::query))));
        show(true);
    }

    Control node() {
        return list;
    }

    private void show(boolean isNewQuery) {
        String selected = selection().map(Entry::key).orElse("");
        boolean searching = !model.query.get().isBlank();
        List<Entry> entries = new ArrayList<>();
        for (CatalogueModel.Group group : model.groups()) {
            boolean isFolded = !searching && folded.contains(group.title());
            entries.add(new Heading(group.title(), group.rows().size(), isFolded));
            if (!isFolded) {
                group.rows().forEach(row -> entries.add(new Item(row)));
            }
        }
        list.getItems().setAll(entries);
        list.getSelectionModel().clearSelection();
        entries.stream()
                .filter(entry -> isNewQuery
                        ? searching && entry instanceof Item
                        : entry.key().equals(selected))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
        if (isNewQuery) {
            list.scrollTo(0);
        }
    }

    private Optional<Entry> selection() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    /** The arrows move through the list while the typing stays in the search field. */
    private void steer(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
            list.fireEvent(event.copyFor(list, list));
            event.consume();
        } else if (model.isCurrent()) {
            openOnEnter(event);
        }
    }

    private void openOnEnter(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            selection().ifPresent(this::activate);
        }
    }

    private void activate(Entry entry) {
        switch (entry) {
            case Item(Row row) ->
                model.listing.get().ifPresent(listing -> open.accept(new ListedAction(row, listing.revision())));
            case Heading heading -> {
                if (!folded.remove(heading.key())) {
                    folded.add(heading.key());
                }
                show(false);
            }
        }
    }

    private final class EntryCell extends ListCell<Entry> {
        private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
        private final RowFace action;
        private final FontIcon chevron = new FontIcon(Feather.CHEVRON_DOWN);
        private final Label title = Ui.label("", "group-title");
        private final Label count = Ui.rigid(Ui.label("", "caption"));
        private final Node group = Ui.row("group-row", chevron, title, count);

        EntryCell(boolean roomy) {
            action = new RowFace(roomy);
            // So that it never grows wider than its list.
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
                    activate(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            pseudoClassStateChanged(HEADING, entry instanceof Heading);
            setGraphic(entry == null ? null : entry instanceof Item ? action.node() : group);
            Tips.give(this, "");
            if (entry instanceof Item(Row row)) {
                action.show(row, this);
            } else if (entry instanceof Heading heading) {
                chevron.setIconCode(heading.folded() ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN);
                title.setText(heading.key());
                count.setText(String.valueOf(heading.count()));
                setAccessibleText(
                        heading.key() + ", " + heading.count() + " actions, " + (heading.folded() ? "folded" : "open"));
            }
        }
    }
}
