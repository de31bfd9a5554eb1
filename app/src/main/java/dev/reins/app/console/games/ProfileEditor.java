package dev.reins.app.console.games;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Navigation;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.games.Applications;
import dev.reins.app.games.SeatKind;
import dev.reins.app.store.config.ProfileActions;
import dev.reins.app.store.config.ProfileReader;
import dev.reins.app.store.config.StoredProfile;
import dev.reins.engine.action.Update;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profile;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Edits one profile, stored or new, and launches its game. */
final class ProfileEditor {
    private static final String NEW_GATE = """

            [[gates]]
            name = "Drop item"
            keys = ["KeyG"]    # or labels = ["sell"]
            """;

    private final ConsoleContext context;
    private final Consumer<String> onChanged;
    private final Draft draft = new Draft(text -> ProfileReader.parse("profile", text));
    private final TextField name = new TextField();
    private final boolean isNew;
    private final StringProperty file = new SimpleStringProperty("");
    private final BooleanProperty hasCommand = new SimpleBooleanProperty();
    private final BooleanProperty launching = new SimpleBooleanProperty();
    private final FlowPane gates = Ui.styled(new FlowPane(), "gate-chips");
    private final Node root;

    /**
     * Builds it.
     *
     * @param storedName empty for a new profile
     * @param onChanged hears the name of a profile that was saved or deleted
     */
    ProfileEditor(ConsoleContext context, String storedName, Consumer<String> onChanged) {
        this.context = context;
        this.onChanged = onChanged;
        isNew = storedName.isEmpty();
        name.setText(storedName);
        name.setId("profile-name");
        name.setPromptText("doom");
        name.setAccessibleText("The profile's name");
        VBox naming = DraftView.section("Name", "What you and your agents launch it by.", name);
        Ui.show(naming, isNew);
        root = Ui.panel(
                isNew ? "New profile" : Words.line(storedName, 40),
                DraftView.of(
                        draft,
                        Forms.PROFILE,
                        naming,
                        DraftView.section("Gates", "An agent's input that matches one waits for you.", gates),
                        Bindings.when(draft.changed().or(file.isEmpty()))
                                .then("Not saved yet. A profile applies from the next time that its game is armed.")
                                .otherwise(file)),
                tools());
        draft.text().subscribe(_ -> summarise());
    }

    Node node() {
        return root;
    }

    Draft draft() {
        return draft;
    }

    void load(StoredProfile stored) {
        file.set(stored.file());
        draft.load(stored.text());
    }

    private Node[] tools() {
        BooleanBinding isWrong = Bindings.createBooleanBinding(
                () -> draft.problem().get().isPresent() || name.getText().isBlank(),
                draft.problem(),
                name.textProperty());
        Button delete = Ui.iconButton("Delete this profile", Feather.TRASH_2, this::delete);
        Ui.show(delete, !isNew);
        Button revert = Ui.button("Revert", Feather.ROTATE_CCW, draft::revert);
        revert.disableProperty().bind(draft.changed().not());
        Button save = Ui.button("Save", Feather.SAVE, () -> save(() -> {}));
        save.disableProperty().bind(isWrong.or(draft.changed().not()));
        Button onDesktop = Ui.button("On the desktop", Feather.MONITOR, () -> launch(SeatKind.DESKTOP));
        Ui.show(
                onDesktop,
                SeatKind.usual() != SeatKind.DESKTOP && context.host().hasGlobalKeys());
        Button launch = Ui.styled(Ui.button("", Feather.PLAY, () -> launch(SeatKind.usual())), Styles.ACCENT);
        launch.textProperty()
                .bind(Bindings.when(launching)
                        .then("Starting…")
                        .otherwise(Bindings.when(draft.changed())
                                .then("Save and launch")
                                .otherwise("Launch")));
        launch.disableProperty().bind(isWrong.or(hasCommand.not()).or(launching));
        onDesktop.disableProperty().bind(launch.disableProperty());
        return new Node[] {delete, revert, save, onDesktop, launch};
    }

    private void summarise() {
        Button add = Ui.button(
                "Add a gate", Feather.PLUS, () -> draft.text().set(draft.text().get() + NEW_GATE));
        try {
            Profile profile = ProfileReader.parse("profile", draft.text().get());
            hasCommand.set(!profile.command().isEmpty());
            gates.getChildren()
                    .setAll(profile.gates().stream()
                            .map(gate -> Ui.chip(Words.line(gate.name(), 40), Tone.WARNING))
                            .toList());
            gates.getChildren().add(Ui.styled(add, Styles.SMALL));
        } catch (Refusal _) {
            // The line at the foot says what is wrong, and the gates stay as they last were.
        }
    }

    /** The file may have changed since it was read, as it does when a gate is drawn on the live view. */
    private void save(Runnable then) {
        String chosen = name.getText().strip();
        String text = draft.text().get();
        Runnable write =
                () -> context.invoker().invoke(call("save").with("text", text.isEmpty() ? "\n" : text), value -> {
                    draft.saved(text);
                    then.run();
                    onChanged.accept(Json.MAPPER.treeToValue(value.get("name"), String.class));
                });
        ProfileList.read(context, profiles -> {
            boolean losesSomething = profiles.stream()
                    .anyMatch(stored ->
                            stored.name().equalsIgnoreCase(chosen) && (isNew || !draft.isBasedOn(stored.text())));
            if (losesSomething) {
                context.dialogs()
                        .confirm(
                                "Replace " + Words.line(chosen, 40) + "?",
                                isNew
                                        ? "There is a profile of that name already."
                                        : "Its file has changed since you began to edit it. Those changes will be lost.",
                                "Replace",
                                write);
            } else {
                write.run();
            }
        });
    }

    private void launch(SeatKind seat) {
        Call call = Call.of(Applications.PROVIDER, name.getText().strip()).with("seat", seat);
        Runnable go = () -> {
            launching.set(true);
            context.invoker().follow(call, receipt -> {
                launching.set(!receipt.update().isFinal());
                switch (receipt.update()) {
                    case Update.Succeeded _ -> context.navigation().page().set(Navigation.LIVE);
                    case Update.Failed(Update.Problem error) ->
                        context.notices().problem(error.message());
                    default -> {}
                }
            });
        };
        if (draft.changed().get()) {
            save(go);
        } else {
            go.run();
        }
    }

    private void delete() {
        context.dialogs()
                .confirm(
                        "Delete " + Words.line(name.getText(), 40) + "?",
                        "Its gates and denied keys will no longer apply to its game.",
                        "Delete",
                        () -> context.invoker().invoke(call("delete").with("confirm", true), _ -> {
                            draft.revert();
                            onChanged.accept(name.getText());
                        }));
    }

    private Call call(String id) {
        return Call.of(ProfileActions.PROVIDER, id).with("name", name.getText().strip());
    }
}
