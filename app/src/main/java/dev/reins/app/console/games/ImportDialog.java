package dev.reins.app.console.games;

import atlantafx.base.theme.Styles;
import dev.reins.app.command.Harmless;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.CommandWords;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.store.config.ProfileActions;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import tools.jackson.databind.JsonNode;

/** Shows what someone else's profile would run, and then installs exactly that. */
final class ImportDialog {
    /** A command of this length shows whole, however its words wrap. */
    private static final int FITS = 100;

    private final ConsoleContext context;
    private final TextField file = Ui.growing(new TextField());
    private final VBox findings = Ui.column("stack");
    private final Button install = Ui.styled(new Button("Install"), Styles.ACCENT);
    private String digest = "";

    private ImportDialog(ConsoleContext context) {
        this.context = context;
    }

    /** {@code onInstalled} hears the profile's name. */
    static void show(ConsoleContext context, Consumer<String> onInstalled) {
        new ImportDialog(context).open(onInstalled);
    }

    private void open(Consumer<String> onInstalled) {
        file.setId("import-file");
        file.setPromptText("The whole path of a .toml file");
        file.setAccessibleText("The file to import");
        file.setOnAction(_ -> review());
        file.textProperty().subscribe(_ -> showFindings("", List.of()));
        Button review = Ui.styled(Ui.button("Review", Feather.EYE, this::review), "review-import");
        review.disableProperty().bind(file.textProperty().map(String::isBlank));
        VBox content = Dialogs.sheet(
                "information",
                "Import a profile",
                Ui.paragraph("A profile holds a command, which runs as you. Review it before you install it.", "muted"),
                Ui.row("import-line", file, Ui.iconButton("Choose a file…", Feather.FOLDER, this::browse), review),
                findings);
        Runnable close = context.dialogs().ask(Theme.style(content, "games"), install, () -> {});
        install.setOnAction(_ -> context.invoker()
                .invoke(Call.of(ProfileActions.PROVIDER, "install").with("digest", digest), stored -> {
                    close.run();
                    onInstalled.accept(stored.get("name").asString());
                }));
    }

    private void browse() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Import a profile");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Profiles", "*.toml", "*.TOML"));
        // With no owner it blocks no window, and so never the panic button.
        File chosen = chooser.showOpenDialog(null);
        if (chosen != null) {
            file.setText(chosen.getPath());
            review();
        }
    }

    private void review() {
        String asked = file.getText();
        BooleanSupplier isStillAsked = () -> asked.equals(file.getText());
        context.invoker()
                .invoke(
                        Call.of(ProfileActions.PROVIDER, "review").with("file", asked.strip()),
                        review -> {
                            if (isStillAsked.getAsBoolean()) {
                                showReview(review);
                            }
                        },
                        why -> {
                            if (isStillAsked.getAsBoolean()) {
                                showFindings("", List.of(remark(why, Tone.DANGER)));
                            }
                        });
    }

    private void showReview(JsonNode review) {
        String name = Words.line(review.get("name").asString(), 64);
        String command = CommandWords.join(
                review.get("command").valueStream().map(JsonNode::asString).toList());
        List<Node> parts = new ArrayList<>();
        parts.add(
                command.isEmpty()
                        ? Ui.label(name + " has no command, and runs nothing.", "strong")
                        : Ui.column(
                                "entry-group",
                                Ui.label(
                                        "Launching " + name + " would run this"
                                                + (command.length() > FITS ? ". Scroll to read all of it." : ""),
                                        "strong"),
                                Ui.styled(text(command, 3, "The command"), "import-command")));
        parts.add(Ui.column(
                "entry-group",
                Ui.label("The whole file", "strong"),
                text(review.get("text").asString(), 7, "The whole file")));
        if (review.get("replaces").asBoolean()) {
            parts.add(remark(
                    "It replaces your own profile " + name + ", with that one's gates and denied keys.", Tone.WARNING));
        }
        showFindings(review.get("digest").asString(), parts);
    }

    private void showFindings(String reviewed, List<Node> parts) {
        digest = reviewed;
        install.setDisable(reviewed.isEmpty());
        findings.getChildren().setAll(parts);
        Ui.show(findings, !parts.isEmpty());
    }

    private static TextArea text(String text, int rows, String name) {
        TextArea area = Ui.leftByTab(
                Ui.styled(new TextArea(text.lines().map(Harmless::line).collect(Collectors.joining("\n"))), "mono"));
        area.setEditable(false);
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        area.setAccessibleText(name);
        return area;
    }

    private static Label remark(String text, Tone tone) {
        Label remark = tone.applyTo(Ui.paragraph(Words.line(text, 400), "remark"));
        remark.setMaxWidth(Double.MAX_VALUE);
        return remark;
    }
}
