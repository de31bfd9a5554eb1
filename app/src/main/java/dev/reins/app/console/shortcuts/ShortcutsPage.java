package dev.reins.app.console.shortcuts;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.CardCell;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Dividers;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.form.FormView;
import dev.reins.engine.action.Action;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Lists, edits, reviews and runs shortcuts. */
public final class ShortcutsPage {
    public static final String TITLE = "Shortcuts";

    private final ConsoleContext context;
    private final ShortcutsModel model;
    private final ListView<Card> list = CardCell.list(
            "Shortcuts and drafts",
            ShortcutsPage::faceOf,
            card -> card.name() + (card.isDraft() ? ", a draft. " : ". ") + card.note());
    private boolean syncing;

    private ShortcutsPage(ConsoleContext context) {
        this.context = context;
        model = new ShortcutsModel(context.invoker());
        context.unsaved().watch(TITLE, model::isEdited);
    }

    public static Node of(ConsoleContext context) {
        ShortcutsPage page = new ShortcutsPage(context);
        Node shelf = page.shelf();
        SplitPane root = Theme.style(
                Dividers.keep(context, "shortcuts", new SplitPane(shelf, page.editor()), 0.24), "shortcuts");
        SplitPane.setResizableWithParent(shelf, false);
        context.pulse().watch(_ -> root.getScene() != null, shown -> {
            if (shown) {
                page.model.refresh();
            }
        });
        return root;
    }

    private Node shelf() {

        list.setPlaceholder(Ui.placeholder(
                Feather.ZAP, "No shortcuts yet", "Write one here, or mark a stretch of the live timeline."));

        model.cards().subscribe(this::showCards);
        model.chosen().subscribe(this::showCards);
        list.getSelectionModel().selectedItemProperty().subscribe((_, card) -> {
            if (!syncing && card != null) {
                // A list cannot be changed while it reports its selection.
                context.threads().ui().execute(() -> turnTo(card));
            }
        });
        return Ui.panel(
                TITLE,
                list,
                Ui.iconButton("Refresh", Feather.REFRESH_CW, model::refresh),
                Ui.tool("New", Feather.PLUS, () -> turnTo(null)));
    }

    private void showCards() {
        Card chosen = model.chosen().get();
        syncing = true;
        if (!list.getItems().equals(model.cards())) {
            list.getItems().setAll(model.cards());
        }
        list.getSelectionModel().clearSelection();
        model.cards().stream()
                .filter(card -> chosen != null && card.isSameAs(chosen))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
        syncing = false;
    }

    private void turnTo(@Nullable Card card) {
        if (model.isEdited()) {
            showCards();
            context.dialogs()
                    .confirm(
                            "Drop your changes?",
                            "The text in the editor has not been saved.",
                            "Drop them",
                            () -> model.choose(card));
        } else {
            model.choose(card);
        }
    }

    private Node editor() {
        TextArea text = Ui.styled(new TextArea(), "mono");
        text.setId("shortcut-text");
        text.setAccessibleText("The shortcut, as JSON. Control+Tab leaves the editor.");
        text.textProperty().bindBidirectional(model.text());
        Label problem = Ui.paragraph("", "problem");
        problem.setId("shortcut-problem");
        model.problem().subscribe(why -> Ui.say(problem, Words.line(why, 600)));
        Button run = Ui.tool("Run", Feather.PLAY, () -> withChosen(this::openForm));
        Button remove = Ui.tool("Delete", Feather.TRASH_2, () -> withChosen(this::askToRemove));
        Button export = Ui.tool("Export", Feather.COPY, () -> {
            Ui.copy(model.text().get());
            context.notices().tell("Copied, as JSON.");
        });
        Button importing = new Button("Import as a draft");
        Tips.give(importing, "For someone else's shortcut that you pasted here. It loses its schedule and its author.");
        importing.setOnAction(_ -> model.importText());
        Button review = Ui.styled(new Button("Review and save"), Styles.ACCENT);
        review.setOnAction(
                _ -> model.review(found -> GrantSheet.show(context.dialogs(), found, () -> model.save(found))));
        model.chosen().subscribe(card -> {
            run.setDisable(card == null || card.isDraft());
            remove.setDisable(card == null);
            Ui.show(importing, card == null);
        });
        Node foot = Ui.row("foot", Ui.growing(problem), new Spacer(), Ui.rigid(importing), Ui.rigid(review));
        return Ui.panel("Editor", Ui.column("editor", Ui.growing(text), foot), run, export, remove);
    }

    private void withChosen(Consumer<Card> action) {
        Optional.ofNullable(model.chosen().get()).ifPresent(action);
    }

    private void openForm(Card card) {
        context.threads()
                .inBackground(
                        () -> context.engine()
                                .catalogue()
                                .resolve(Caller.CONSOLE, ShortcutProvider.NAME, "run@" + card.name()),
                        this::showForm,
                        context.notices()::problem);
    }

    private void showForm(Action action) {
        FormView form = new FormView(context, action.fullRow(0, Caller.CONSOLE), null, action::read);
        VBox content = Dialogs.sheet("question", action.title(), form.node());
        context.dialogs().inform(Ui.styled(Theme.style(content, "shortcuts"), "grant"));
        form.takeFocus();
    }

    private void askToRemove(Card card) {
        context.dialogs()
                .confirm(
                        "Delete " + (card.isDraft() ? "the draft " : "") + card.name() + "?",
                        "It cannot be brought back.",
                        "Delete it",
                        () -> model.remove(card));
    }

    private static Node faceOf(Card card) {
        Label standing = card.isDraft() ? Ui.chip("Draft", Tone.WARNING) : Ui.chip("Saved", Tone.SUCCESS);
        return Ui.column(
                "card-lines",
                Ui.row("name", Ui.label(card.name(), "strong"), standing),
                Ui.label(card.note(), "caption"));
    }
}
