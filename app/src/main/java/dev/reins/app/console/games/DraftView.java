package dev.reins.app.console.games;

import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A draft as a form and as text, side by side, above a line that says whether it can be saved. */
final class DraftView {
    private final Draft draft;
    private final List<Runnable> refills = new ArrayList<>();
    private final VBox fields = Ui.column("entry-groups");
    private final SourceView source;
    /** Set while one side is being brought up to date with the other. */
    private boolean syncing;

    private DraftView(Draft draft, List<Entry.Group> groups) {
        this.draft = draft;
        source = new SourceView(draft, "The file's text");
        groups.forEach(group -> fields.getChildren().add(group(group)));
        draft.text().subscribe(_ -> refill());
        draft.problem().subscribe(_ -> fields.setDisable(!draft.isWellFormed()));
    }

    /**
     * Lays it out.
     *
     * @param first and {@code last} go above and below the fields
     * @param note what to say while nothing is wrong
     */
    static Node of(Draft draft, List<Entry.Group> groups, Node first, Node last, ObservableValue<String> note) {
        DraftView view = new DraftView(draft, groups);
        ScrollPane form = Ui.growing(Ui.scrolling(Ui.column("draft-form", first, view.fields, last)));
        form.setPrefWidth(0);
        HBox text = Ui.growing(new HBox(Ui.growing(view.source.node())));
        text.setPrefWidth(0);
        return Ui.column("draft", Ui.growing(new HBox(form, text)), view.verdict(note));
    }

    static VBox section(String title, String hint, Node content) {
        return Ui.column("entry-group", Ui.label(title, "strong"), Ui.paragraph(hint, "caption"), content);
    }

    private Node group(Entry.Group group) {
        GridPane grid = Ui.styled(new GridPane(), "entries");
        for (int column = 0; column < group.columns(); column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / group.columns());
            grid.getColumnConstraints().add(share);
        }
        for (int i = 0; i < group.entries().size(); i++) {
            Entry entry = group.entries().get(i);
            Control editor = entry.kind() == Entry.Kind.CHOICE ? chooser(entry) : line(entry);
            editor.setId(String.join("-", entry.path()));
            editor.setMaxWidth(Double.MAX_VALUE);
            editor.setAccessibleText(entry.label().isEmpty() ? group.title() : entry.label());
            Label label = Ui.label(entry.label(), "entry-label");
            Ui.show(label, !entry.label().isEmpty());
            grid.add(Ui.column("entry", label, editor), i % group.columns(), i / group.columns());
        }
        return section(group.title(), group.hint(), grid);
    }

    private Control line(Entry entry) {
        TextField field = new TextField();
        field.setPromptText(entry.example());
        field.textProperty().subscribe((_, typed) -> write(entry, typed));
        refills.add(() -> field.setText(draft.read(entry)));
        return field;
    }

    private Control chooser(Entry entry) {
        ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(entry.choices()));
        box.valueProperty().subscribe((_, chosen) -> write(entry, Objects.requireNonNullElse(chosen, "")));
        refills.add(() -> box.setValue(
                draft.read(entry).isEmpty()
                        ? entry.example()
                        : draft.read(entry).toLowerCase(Locale.ROOT)));
        return box;
    }

    private void write(Entry entry, String typed) {
        sync(() -> draft.write(entry, typed));
    }

    private void refill() {
        if (draft.isWellFormed()) {
            sync(() -> refills.forEach(Runnable::run));
        }
    }

    private void sync(Runnable change) {
        if (!syncing) {
            syncing = true;
            try {
                change.run();
            } finally {
                syncing = false;
            }
        }
    }

    private Node verdict(ObservableValue<String> note) {
        Label words = Ui.growing(Ui.paragraph("", "verdict-text"));
        words.setMaxWidth(Double.MAX_VALUE);
        Button go = Ui.button(
                "Go to the line",
                Feather.CORNER_DOWN_RIGHT,
                () -> draft.problem().get().ifPresent(problem -> source.goTo(problem.line())));
        HBox strip = Ui.row("verdict", words, go);
        Runnable show = () -> {
            Optional<Draft.Problem> problem = draft.problem().get();
            words.setText(Words.line(problem.map(Draft.Problem::message).orElse(note.getValue()), 400));
            words.setGraphic(new FontIcon(problem.isPresent() ? Feather.ALERT_CIRCLE : Feather.INFO));
            (problem.isPresent() ? Tone.DANGER : Tone.NEUTRAL).applyTo(strip);
            Ui.show(go, problem.filter(wrong -> wrong.line() > 0).isPresent());
        };
        draft.problem().subscribe(_ -> show.run());
        note.subscribe(_ -> show.run());
        return strip;
    }
}
