package dev.reins.app.console.games;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.store.config.StoredProfile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The profiles, the games that are running, and the settings. An editor keeps its draft while another is open. */
public final class GamesPage {
    public static final String TITLE = "Games";

    private final ConsoleContext context;
    private final BorderPane page = Theme.style(new BorderPane(), "games");
    private final VBox rows = Ui.column("game-rows");
    private final Map<String, ProfileEditor> editors = new TreeMap<>();
    private final Map<Node, ToggleButton> rowOf = new HashMap<>();
    private final SettingsEditor settings;
    private final ToggleButton settingsRow;
    private final Node welcome;
    private List<StoredProfile> profiles = List.of();
    private @Nullable ProfileEditor fresh;

    private GamesPage(ConsoleContext context) {
        this.context = context;
        settings = new SettingsEditor(context);
        settingsRow = ProfileList.row(Feather.SETTINGS, "Settings", "Permissions and limits", settings.draft());
        settingsRow.setOnAction(_ -> {
            settings.refresh();
            open(settings.node());
        });
        welcome = welcome();
        context.unsaved().watch(TITLE, this::hasEdits);
        page.setLeft(Ui.column(
                "games-side",
                Ui.growing(Ui.panel(
                        "Profiles",
                        Ui.scrolling(rows),
                        Ui.iconButton("Import a profile…", Feather.DOWNLOAD, this::importProfile),
                        Ui.styled(Ui.iconButton("New profile", Feather.PLUS, this::create), "new-profile"))),
                RunningGames.of(context),
                Ui.column("games-foot", settingsRow)));
        page.setCenter(welcome);
        page.setMinSize(0, 0);
    }

    public static Node of(ConsoleContext context) {
        GamesPage games = new GamesPage(context);
        // Coming back to the window is when a file may have been edited elsewhere.
        context.pulse()
                .watch(
                        _ -> Pulse.isShown(games.page)
                                ? List.of(games.page.getScene().getWindow().isFocused())
                                : List.of(),
                        shown -> {
                            if (!shown.isEmpty()) {
                                games.refresh(Optional.empty());
                            }
                        });
        return games.page;
    }

    private boolean hasEdits() {
        return settings.draft().changed().get()
                || Stream.concat(editors.values().stream(), Stream.ofNullable(fresh))
                        .anyMatch(editor -> editor.draft().changed().get());
    }

    private Node welcome() {
        VBox empty = Ui.placeholder(
                Feather.PLAY_CIRCLE,
                "No profiles yet",
                "A profile holds a game's command, its keys, and what an agent must ask you about.");
        Button create = Ui.styled(Ui.button("New profile", Feather.PLUS, this::create), Styles.ACCENT);
        empty.getChildren()
                .add(Ui.row("welcome-buttons", create, Ui.button("Import…", Feather.DOWNLOAD, this::importProfile)));
        return Ui.styled(empty, "panel");
    }

    private void create() {
        ProfileEditor editor = fresh != null
                ? fresh
                : new ProfileEditor(context, "", name -> {
                    fresh = null;
                    refresh(Optional.of(name));
                });
        fresh = editor;
        listRows();
        open(editor.node());
        page.applyCss();
        editor.node().lookup("#profile-name").requestFocus();
    }

    private void importProfile() {
        ImportDialog.show(context, name -> refresh(Optional.of(name)));
    }

    private void refresh(Optional<String> toOpen) {
        ProfileList.read(context, listed -> {
            profiles = listed;
            // A draft outlives a file that was deleted elsewhere, and can be saved in its place.
            editors.entrySet()
                    .removeIf(entry -> !entry.getValue().draft().changed().get()
                            && listed.stream().noneMatch(stored -> stored.name().equals(entry.getKey())));
            listRows();
            open(toOpen.map(editors::get)
                    .map(ProfileEditor::node)
                    .or(() -> Optional.of(page.getCenter()).filter(rowOf::containsKey))
                    .or(() -> listed.stream()
                            .findFirst()
                            .map(first -> editorOf(first).node()))
                    .orElse(welcome));
        });
    }

    private void listRows() {
        rowOf.clear();
        rowOf.put(settings.node(), settingsRow);
        rows.getChildren().clear();
        for (StoredProfile stored : profiles) {
            ProfileEditor editor = editorOf(stored);
            editor.load(stored);
            addRow(ProfileList.row(stored, editor.draft()), editor);
        }
        editors.forEach((name, editor) -> {
            if (!rowOf.containsKey(editor.node())) {
                addRow(ProfileList.row(Feather.ALERT_CIRCLE, name, "Its file is gone", editor.draft()), editor);
            }
        });
        if (fresh != null) {
            addRow(ProfileList.row(Feather.PLUS_CIRCLE, "New profile", "No file yet", fresh.draft()), fresh);
        }
    }

    private ProfileEditor editorOf(StoredProfile stored) {
        return editors.computeIfAbsent(
                stored.name(), name -> new ProfileEditor(context, name, changed -> refresh(Optional.of(changed))));
    }

    private void addRow(ToggleButton row, ProfileEditor editor) {
        row.setOnAction(_ -> open(editor.node()));
        rowOf.put(editor.node(), row);
        rows.getChildren().add(row);
    }

    private void open(Node editor) {
        page.setCenter(editor);
        rowOf.forEach((node, row) -> row.setSelected(node.equals(editor)));
    }
}
