package dev.reins.app.console.review;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.CardCell;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.recording.Summary;
import dev.reins.app.recording.control.RecordingActions;
import dev.reins.engine.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The recordings, with the room that they take, and pinning and deleting. */
final class Shelf {
    private final ConsoleContext context;
    private final Consumer<@Nullable Summary> onChosen;
    private final ListView<Summary> list = CardCell.list(
            "Recordings", Shelf::cardOf, summary -> Listing.titleOf(summary) + ", " + Listing.lineOf(summary));
    private final ProgressBar used = Ui.styled(new ProgressBar(0), Styles.SMALL);
    private final Label room = Ui.paragraph("", "caption");
    private final Label problem = Ui.paragraph("", "caption", "problem");
    private final Button pin = Ui.iconButton("Pin", Feather.BOOKMARK, this::togglePin);
    private final Button delete = Ui.iconButton("Delete", Feather.TRASH_2, this::askToDelete);
    private final Region root;
    private boolean refilling;
    private boolean listsOneAsRecording;

    /** {@code onChosen} hears of the selected recording after every change of selection, and every new listing. */
    Shelf(ConsoleContext context, Consumer<@Nullable Summary> onChosen) {
        this.context = context;
        this.onChosen = onChosen;
        list.setId("recordings");

        list.setPlaceholder(new Pane());

        list.getSelectionModel().selectedItemProperty().subscribe((_, _) -> announce());
        used.setMaxWidth(Double.MAX_VALUE);
        used.setAccessibleText("Share of the quota in use");
        pin.setId("review-pin");
        delete.setId("review-delete");
        Ui.show(problem, false);
        root = Ui.panel(
                "Recordings",
                Ui.column("shelf", Ui.growing(list), Ui.column("quota", problem, used, room)),
                Ui.iconButton("Refresh", Feather.REFRESH_CW, this::refresh),
                pin,
                delete);
        // A recording is closed a moment after its session ends.
        context.pulse().every(Duration.ofSeconds(1), snapshot -> {
            if (listsOneAsRecording && snapshot.game().isEmpty() && Pulse.isShown(root)) {
                listsOneAsRecording = false;
                refresh();
            }
        });
    }

    Region root() {
        return root;
    }

    void refresh() {
        context.invoker()
                .invoke(
                        Call.of(RecordingActions.PROVIDER, "list"),
                        value -> show(Json.MAPPER.treeToValue(value, RecordingActions.Listed.class)));
    }

    private void show(RecordingActions.Listed listed) {
        Summary before = selected();
        refilling = true;
        list.getItems().setAll(listed.recordings());
        list.getSelectionModel()
                .select(IntStream.range(0, listed.recordings().size())
                        .filter(i -> before != null
                                && listed.recordings().get(i).id().equals(before.id()))
                        .findFirst()
                        .orElse(0));
        refilling = false;
        listsOneAsRecording =
                listed.recordings().stream().anyMatch(summary -> summary.status() == Summary.Status.RECORDING);
        used.setProgress((double) listed.usedBytes() / (double) Math.max(1, listed.quotaBytes()));
        room.setText(Listing.roomOf(listed));
        Ui.say(problem, Words.line(Objects.requireNonNullElse(listed.problem(), ""), 400));
        announce();
    }

    private void announce() {
        if (!refilling) {
            Summary summary = selected();
            pin.setDisable(summary == null);
            delete.setDisable(summary == null || summary.status() == Summary.Status.RECORDING);
            Ui.named(
                    pin,
                    summary != null && summary.pinned() ? "Unpin" : "Pin, to keep it whatever the quota and its age");
            onChosen.accept(summary);
        }
    }

    private @Nullable Summary selected() {
        return list.getItems().isEmpty() ? null : list.getSelectionModel().getSelectedItem();
    }

    private void togglePin() {
        Summary summary = selected();
        if (summary != null) {
            context.invoker()
                    .invoke(Sharing.call("pin", summary, null).with("pinned", !summary.pinned()), _ -> refresh());
        }
    }

    private void askToDelete() {
        Summary summary = selected();
        if (summary != null) {
            context.dialogs()
                    .confirm(
                            "Delete this recording?",
                            Listing.titleOf(summary) + ", " + Listing.lineOf(summary) + ". It cannot be brought back.",
                            "Delete it",
                            () -> context.invoker()
                                    .invoke(
                                            Sharing.call("delete", summary, null)
                                                    .with("confirm", true),
                                            _ -> refresh()));
        }
    }

    private static Node cardOf(Summary summary) {
        VBox card = Ui.column(
                "card-lines",
                Ui.label(Listing.titleOf(summary), "strong"),
                Ui.label(Listing.lineOf(summary), "caption"));
        List<Label> chips = Listing.badgesOf(summary).stream()
                .map(badge -> Ui.chip(badge.text(), badge.tone()))
                .toList();
        if (!chips.isEmpty()) {
            card.getChildren().add(Ui.row("badges", chips.toArray(Node[]::new)));
        }
        return card;
    }
}
