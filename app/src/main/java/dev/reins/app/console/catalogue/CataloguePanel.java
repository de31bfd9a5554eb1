package dev.reins.app.console.catalogue;

import atlantafx.base.controls.CustomTextField;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.ListedAction;
import dev.reins.app.console.core.Poller;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.form.FormView;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Row;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The list of actions, which gives way to the form of the one that is opened. */
public final class CataloguePanel {
    private final ConsoleContext context;
    private final StackPane body = new StackPane();
    private final VBox browser;
    private final ActionList list;
    private Runnable stopFollowing = () -> {};

    private CataloguePanel(ConsoleContext context, CatalogueModel model) {
        this.context = context;
        TextField search = searchField("Search actions");
        list = new ActionList(model, search, false, context.navigation()::openAction);
        Label note = Ui.paragraph("", "caption", "list-note");
        model.listing.subscribe(_ -> showNote(note, model));
        model.viewer.subscribe(_ -> showNote(note, model));
        browser = new VBox(Ui.column("search-bar", search), Ui.growing(list.node()), note);
        body.getChildren().add(browser);
        context.navigation().action().subscribe(row -> row.ifPresentOrElse(this::resolve, this::closeForm));
    }

    public static Node of(ConsoleContext context) {
        CatalogueModel model = CatalogueModel.of(context);
        return Theme.style(
                Ui.panel("Catalogue", new CataloguePanel(context, model).body, ViewAs.of(model, context.pulse())),
                "catalogue");
    }

    static TextField searchField(String prompt) {
        CustomTextField search = new CustomTextField();
        search.setLeft(new FontIcon(Feather.SEARCH));
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        return Ui.styled(search, "search");
    }

    private static void showNote(Label note, CatalogueModel model) {
        List<String> lines = new ArrayList<>();
        if (!model.viewer.get().isOwner()) {
            lines.add("This is all that the agent is offered. What you invoke still runs as you.");
        }
        model.listing.get().ifPresent(listing -> {
            if (listing.truncated()) {
                lines.add("The first " + listing.count() + " of " + listing.total() + ". Search for the rest.");
            }
            listing.completion()
                    .incomplete()
                    .forEach(gap ->
                            lines.add(Words.line(gap.provider()) + " is incomplete: " + Json.word(gap.reason()) + "."));
        });
        Ui.say(note, String.join("\n", lines));
    }

    private void resolve(ListedAction listed) {
        context.threads()
                .inBackground(
                        () -> ownersAction(listed.row()),
                        action -> {
                            if (context.navigation()
                                    .action()
                                    .get()
                                    .filter(listed::equals)
                                    .isPresent()) {
                                showForm(listed.row(), action.revision() == null ? null : listed.revision(), action);
                            }
                        },
                        failure -> {
                            context.notices().problem(failure);
                            goBack();
                        });
    }

    private Action ownersAction(Row row) {
        return context.engine().catalogue().resolve(Caller.CONSOLE, row.provider(), row.id());
    }

    private void showForm(Row row, @Nullable String revision, Action action) {
        closeForm();
        FormView form = new FormView(context, row, revision, action::read);
        VBox titles = Ui.growing(Ui.column(
                "two-lines",
                Ui.label(Words.line(row.title()), "strong"),
                Ui.label(Words.line(row.provider() + " " + row.id()), "caption")));
        VBox page = new VBox(
                Ui.row(
                        "form-title",
                        Ui.iconButton("Back to the list (Esc)", Feather.ARROW_LEFT, this::goBack),
                        titles,
                        RowFace.riskChip(row)),
                Ui.growing(form.node()));
        page.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                goBack();
            }
        });
        browser.setVisible(false);
        body.getChildren().add(page);
        form.takeFocus();

        Poller<String> obstacle = new Poller<>(
                context.threads(), form::showObstacle, _ -> form.showObstacle("This action is no longer offered."));
        stopFollowing = context.pulse()
                .every(
                        Duration.ofMillis(250),
                        _ -> obstacle.ask(() -> ownersAction(row)
                                .obstacleFor(Caller.CONSOLE)
                                .map(Refusal::getMessage)
                                .orElse("")));
    }

    private void goBack() {
        context.navigation().action().set(Optional.empty());
        list.node().requestFocus();
    }

    private void closeForm() {
        stopFollowing.run();
        context.picker().cancel();
        body.getChildren().retainAll(List.of(browser));
        browser.setVisible(true);
    }
}
