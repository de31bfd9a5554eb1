package dev.reins.app.console.shortcuts;

import atlantafx.base.theme.Styles;
import dev.reins.app.command.Harmless;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.json.Json;
import dev.reins.engine.shortcut.Warrant;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tools.jackson.databind.JsonNode;

/** Shows exactly what saving a draft would grant. The focus starts on "Cancel". */
final class GrantSheet {
    private GrantSheet() {}

    static void show(Dialogs dialogs, JsonNode review, Runnable onSave) {
        JsonNode shortcut = review.path("shortcut");
        Warrant grant = Json.MAPPER.treeToValue(review.path("grant"), Warrant.class);
        VBox terms = Ui.column("terms", Ui.label("Its runs may", "strong"));
        grant.capabilities().forEach(capability -> terms.getChildren().add(Ui.paragraph("•  " + capability.meaning())));
        if (grant.capabilities().isEmpty()) {
            terms.getChildren().add(Ui.paragraph("•  do only what needs no permission"));
        }
        terms.getChildren().add(Ui.label("Through these actions alone", "strong"));
        for (Warrant.Use use : grant.actions()) {
            HBox line = Ui.row(
                    "use",
                    Ui.label(Words.line(use.provider() + " " + use.id()), "mono"),
                    Ui.chip(Json.word(use.risk()), Tone.NEUTRAL));
            if (use.confirms()) {
                line.getChildren().add(Ui.chip("confirmed for you", Tone.DANGER));
            }
            terms.getChildren().add(line);
        }
        terms.getChildren()
                .addAll(
                        Ui.label("When", "strong"),
                        Ui.paragraph((shortcut.has("daily_at")
                                        ? "By itself each day at "
                                                + shortcut.path("daily_at").asString() + ", and whenever"
                                        : "Whenever")
                                + " you, or an agent that may run shortcuts, start it."),
                        Ui.label("Its steps", "strong"));
        shortcut.path("steps")
                .forEach(step -> terms.getChildren()
                        .add(Ui.paragraph(
                                Harmless.line(step.toString()).replace("{\"at_ms\"", "\n  {\"at_ms\""),
                                "mono",
                                "muted")));

        Button save = Ui.styled(
                new Button(review.path("replaces").asBoolean() ? "Grant and replace" : "Grant and save"),
                Styles.ACCENT);
        String origin = review.hasNonNull("author")
                ? "Drafted by " + Words.line(review.path("author").asString(), 60) + "."
                : "Imported.";
        VBox content = Dialogs.sheet(
                "question",
                "Save " + shortcut.path("name").asString() + "?",
                Ui.paragraph(
                        origin
                                + (review.path("replaces").asBoolean()
                                        ? " It replaces the saved shortcut of that name."
                                        : ""),
                        "muted"),
                Ui.scrolling(terms));
        dialogs.confirm(Ui.styled(Theme.style(content, "shortcuts"), "grant"), save, onSave);
    }
}
