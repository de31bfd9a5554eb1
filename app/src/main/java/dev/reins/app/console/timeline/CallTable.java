package dev.reins.app.console.timeline;

import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.timeline.model.CallFilter;
import dev.reins.app.console.timeline.model.CallRecord;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Row;
import dev.reins.app.console.timeline.model.Story;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The timeline's actions and refusals as a table, the newest first. */
final class CallTable {
    private static final long REFRESH_NANOS = 250_000_000;

    private final Navigator navigator;
    private final TextField words = new TextField();
    private final CheckBox faultsOnly = new CheckBox("Refusals only");
    private final TableView<CallRecord> table = new TableView<>();
    private @Nullable CallFilter filter;
    private long revision = -1;
    private long dueNanos;
    private boolean refilling;

    CallTable(Navigator navigator) {
        this.navigator = navigator;
        long origin = navigator.timeline().originNanos();
        words.setPromptText("Filter");
        words.setAccessibleText("Filter the table");
        words.setId("timeline-filter");
        table.setId("timeline-table");
        table.setAccessibleText("Actions and refusals");
        table.setPlaceholder(Ui.label("No action or refusal to show.", "muted"));
        table.setFixedCellSize(24);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        addColumn("Time", 84, call -> Times.clock(call.startNanos() - origin, 1_000_000));
        addColumn("Agent", 84, call -> call.owner().agent());
        addColumn("Subgoal", 104, call -> call.owner().subgoal());
        addColumn("Action", 104, CallRecord::title);
        addColumn("Outcome", 136, CallRecord::verdict);
        addColumn(
                "Took",
                68,
                call -> call.endNanos() == Row.OPEN ? "" : Times.length(call.endNanos() - call.startNanos()));
        addColumn("Detail", 220, call -> call.message().isEmpty() ? call.arguments() : call.message());
        table.setRowFactory(_ -> new TableRow<>() {
            @Override
            protected void updateItem(@Nullable CallRecord call, boolean empty) {
                super.updateItem(call, empty);
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("fault"),
                        call != null && call.outcome().isFault());
            }
        });
        table.getSelectionModel().selectedItemProperty().subscribe(call -> {
            if (call != null && !refilling) {
                navigator.select(call);
            }
        });
    }

    Region root() {
        return table;
    }

    Node tools() {
        return Ui.row("filters", words, Ui.rigid(faultsOnly));
    }

    /** While the timeline is frozen the rows stay where they are, and only a new filter changes them. */
    void refresh(long nowNanos) {
        Story story = navigator.timeline().story();
        CallFilter wanted = CallFilter.of(
                words.getText(), faultsOnly.isSelected(), navigator.stretch().get());
        boolean news = story.revision() != revision && (revision < 0 || nowNanos - dueNanos >= 0);
        if (!wanted.equals(filter) || (news && (navigator.following().get() || !navigator.isLive()))) {
            CallRecord selected = table.getSelectionModel().getSelectedItem();
            refilling = true;
            table.getItems()
                    .setAll(story.calls().reversed().stream().filter(wanted).toList());
            table.getSelectionModel().clearAndSelect(table.getItems().indexOf(selected));
            refilling = false;
        } else if (!news) {
            return;
        }
        table.refresh();
        filter = wanted;
        revision = story.revision();
        dueNanos = nowNanos + REFRESH_NANOS * (1 + story.calls().size() / 10_000);
    }

    /** The next refresh lists whatever came while the table was hidden. */
    void forget() {
        filter = null;
    }

    private void addColumn(String title, double width, Function<CallRecord, String> text) {
        TableColumn<CallRecord, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(Words.line(text.apply(cell.getValue()))));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
    }
}
