package dev.reins.app.console.prompt;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Question;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The dialog for one prompt. */
final class PromptCard {
    private final PromptModel model;
    private final Map<Answer, Button> buttons = new EnumMap<>(Answer.class);
    private final Label status = Ui.label("", "caption");
    private final VBox card;

    PromptCard(PromptModel model, ConsoleContext context) {
        this.model = model;
        model.answers().forEach((answer, call) -> {
            Button button = Ui.rigid(new Button(answer.title()));
            button.setOnAction(_ -> context.invoker().invoke(call));
            buttons.put(answer, button);
        });
        Label kind = Ui.label(model.isGate() ? "Confirm an action" : "Permission request", "prompt-kind");
        kind.setGraphic(new FontIcon(model.isGate() ? Feather.ALERT_TRIANGLE : Feather.KEY));

        card = Ui.column(
                "prompt-card",
                Ui.row("prompt-top", kind, new Spacer(), status),
                Ui.paragraph(model.headline(), "heading"));
        Question.PassGate gate = model.gate();
        if (gate != null && gate.scene() != null) {
            card.getChildren().add(Ui.growing(new GatePicture(gate.scene(), gate.point(), context.threads())));
        }
        card.getChildren().addAll(facts(), answers());
        card.getStyleClass().add("dialog-sheet");
        (model.isGate() ? Tone.WARNING : Tone.ACCENT).applyTo(card);
        card.setMaxWidth(Region.USE_PREF_SIZE);
        card.setMaxHeight(Region.USE_PREF_SIZE);
        card.setAccessibleRole(AccessibleRole.DIALOG);
        card.setAccessibleText(model.headline());
        // These keys count only inside the dialog, so an Enter typed elsewhere in the console answers nothing.
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                safeButton().fire();
                event.consume();
            }
        });
        update(context.pulse().latest());
    }

    Node node() {
        return card;
    }

    Button safeButton() {
        return Objects.requireNonNull(buttons.get(model.safeAnswer()));
    }

    void update(Snapshot snapshot) {
        status.setText(model.status(snapshot));
        buttons.forEach((answer, button) -> button.setDisable(!model.allows(answer, snapshot.nanos())));
    }

    private Node facts() {
        GridPane table = Ui.styled(new GridPane(), "prompt-facts");
        for (PromptModel.Fact fact : model.facts()) {
            Label name = Ui.rigid(Ui.label(fact.name(), "muted"));
            GridPane.setValignment(name, VPos.TOP);
            // In a small window a long value gives up lines, so that it cannot push the answers out of sight.
            Label value = Ui.label(fact.value(), "mono");
            value.setWrapText(true);
            Tips.give(value, fact.value());
            table.addRow(table.getRowCount(), name, value);
        }
        return table;
    }

    private Node answers() {
        HBox row = Ui.row("prompt-answers", Ui.styled(safeButton(), Styles.ACCENT));
        safeButton().setAccessibleHelp(model.headline());
        buttons.forEach((answer, button) -> {
            if (!answer.isYes() && answer != model.safeAnswer()) {
                row.getChildren().add(button);
            }
        });
        row.getChildren().add(new Spacer());
        buttons.forEach((answer, button) -> {
            if (answer.isYes()) {
                row.getChildren().add(button);
            }
        });
        return row;
    }
}
