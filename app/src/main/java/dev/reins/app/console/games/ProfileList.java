package dev.reins.app.console.games;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.CommandWords;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.store.config.ProfileActions;
import dev.reins.app.store.config.ProfileReader;
import dev.reins.app.store.config.StoredProfile;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profile;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tools.jackson.databind.JsonNode;

/** The rows at the page's left, each of which opens an editor. */
final class ProfileList {
    private ProfileList() {}

    static void read(ConsoleContext context, Consumer<List<StoredProfile>> then) {
        context.invoker()
                .invoke(
                        Call.of(ProfileActions.PROVIDER, "list"),
                        value -> then.accept(value.get("profiles")
                                .valueStream()
                                .map(ProfileList::asText)
                                .toList()));
    }

    static ToggleButton row(StoredProfile stored, Draft draft) {
        try {
            Profile profile = ProfileReader.parse(stored.name(), stored.text());
            if (stored.problem() == null) {
                return profile.command().isEmpty()
                        ? row(Feather.FILE_TEXT, stored.name(), "No command: arm its window", draft)
                        : row(Feather.PLAY_CIRCLE, stored.name(), CommandWords.join(profile.command()), draft);
            }
        } catch (Refusal _) {
            // Its problem says the same.
        }
        String problem = Draft.Problem.of(String.valueOf(stored.problem())).message();
        return Ui.styled(row(Feather.ALERT_CIRCLE, stored.name(), problem, draft), "broken");
    }

    static ToggleButton row(Feather icon, String title, String detail, Draft draft) {
        Label unsaved = Ui.chip("unsaved", Tone.WARNING);
        unsaved.visibleProperty().bind(draft.changed());
        unsaved.managedProperty().bind(draft.changed());
        VBox words = Ui.growing(
                Ui.column("two-lines", Ui.label(Words.line(title), "strong"), Ui.label(Words.line(detail), "caption")));
        words.setPrefWidth(0);
        HBox face = Ui.row("game-face", new FontIcon(icon), words, unsaved);
        ToggleButton row = Ui.styled(new ToggleButton("", face), "game-row");
        row.setAccessibleText(Words.line(title));
        row.setMaxWidth(Double.MAX_VALUE);
        row.setMinWidth(0);
        row.setPrefWidth(0);
        face.prefWidthProperty().bind(row.widthProperty().subtract(20));
        return row;
    }

    /** The profile itself is left out: the console reads that from the text. */
    private static StoredProfile asText(JsonNode stored) {
        return new StoredProfile(
                stored.get("name").asString(),
                stored.get("file").asString(),
                stored.get("text").asString(),
                null,
                stored.hasNonNull("problem") ? stored.get("problem").asString() : null);
    }
}
