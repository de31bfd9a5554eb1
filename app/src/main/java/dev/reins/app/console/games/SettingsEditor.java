package dev.reins.app.console.games;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Ui;
import dev.reins.app.store.config.Config;
import dev.reins.app.store.config.SettingsActions;
import dev.reins.engine.json.Json;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import org.kordamp.ikonli.feather.Feather;

/** Edits the settings' file. */
final class SettingsEditor {
    private final ConsoleContext context;
    private final Draft draft = new Draft(text -> Config.parse("config.toml", text));
    private final StringProperty standing = new SimpleStringProperty("");
    private final Node root;

    SettingsEditor(ConsoleContext context) {
        this.context = context;
        Button revert = Ui.button("Revert", Feather.ROTATE_CCW, draft::revert);
        revert.disableProperty().bind(draft.changed().not());
        Button save = Ui.styled(Ui.button("Save", Feather.SAVE, this::save), Styles.ACCENT);
        save.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> !draft.changed().get() || draft.problem().get().isPresent(),
                        draft.changed(),
                        draft.problem()));
        root = Ui.panel(
                "Settings",
                DraftView.of(
                        draft,
                        Forms.SETTINGS,
                        nothing(),
                        nothing(),
                        Bindings.when(draft.changed())
                                .then("Not saved yet. Settings apply from the next start.")
                                .otherwise(standing)),
                revert,
                save);
    }

    Node node() {
        return root;
    }

    Draft draft() {
        return draft;
    }

    void refresh() {
        invoke(Call.of(SettingsActions.PROVIDER, "read"), this::show);
    }

    private void save() {
        String text = draft.text().get();
        Runnable write = () ->
                invoke(Call.of(SettingsActions.PROVIDER, "save").with("text", text.isEmpty() ? "\n" : text), stored -> {
                    draft.saved(text);
                    show(stored);
                });
        invoke(Call.of(SettingsActions.PROVIDER, "read"), stored -> {
            if (draft.isBasedOn(stored.text())) {
                write.run();
            } else {
                context.dialogs()
                        .confirm(
                                "Replace the settings?",
                                "Their file has changed since you began to edit it. Those changes will be lost.",
                                "Replace",
                                write);
            }
        });
    }

    private void show(SettingsActions.Stored stored) {
        draft.load(stored.text());
        standing.set(stored.restartNeeded() ? "Saved. Restart Reins for these settings to apply." : stored.file());
    }

    private void invoke(Call call, Consumer<SettingsActions.Stored> then) {
        context.invoker()
                .invoke(call, value -> then.accept(Json.MAPPER.treeToValue(value, SettingsActions.Stored.class)));
    }

    private static Node nothing() {
        Pane none = new Pane();
        Ui.show(none, false);
        return none;
    }
}
