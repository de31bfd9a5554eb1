package dev.reins.app.console.catalogue;

import atlantafx.base.controls.Spacer;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One action in a list: its title, its risk, and whether it can be invoked just now. A cell keeps one for life. */
final class RowFace {
    private static final PseudoClass UNAVAILABLE = PseudoClass.getPseudoClass("unavailable");

    private final Label title = Ui.label("", "action-title");
    private final Label help = Ui.label("", "caption");
    private final Node struck = new FontIcon(Feather.SLASH);
    private final Label risk = Ui.chip("", Tone.NEUTRAL);
    private final HBox face = Ui.row("action-row", title, help, new Spacer(), struck, risk);

    RowFace(boolean withHelp) {
        Ui.show(help, withHelp);
        if (withHelp) {
            Ui.rigid(title).setMaxWidth(260);
        }
    }

    static Label riskChip(Row row) {
        return showRisk(Ui.chip("", Tone.NEUTRAL), row);
    }

    Node node() {
        return face;
    }

    private static Label showRisk(Label chip, Row row) {
        Risk risk = row.contract() == null ? Risk.PRIVILEGED : row.contract().risk();
        chip.setText(Json.word(risk));
        Tone tone = switch (risk) {
            case READ -> Tone.NEUTRAL;
            case STOP -> Tone.SUCCESS;
            case WRITE -> Tone.ACCENT;
            case PRIVILEGED -> Tone.WARNING;
            case DESTRUCTIVE -> Tone.DANGER;
        };
        return tone.applyTo(chip);
    }

    /** Shows the row, and gives the cell its tooltip and its name. */
    void show(Row row, Control cell) {
        String obstacle = CatalogueModel.obstacleOf(row);
        title.setText(Words.line(row.title()));
        help.setText(help.isVisible() ? Words.line(row.subtitle()) : "");
        showRisk(risk, row);
        Ui.show(struck, !obstacle.isEmpty());
        face.pseudoClassStateChanged(UNAVAILABLE, !obstacle.isEmpty());
        Tips.give(cell, Words.line(obstacle.isEmpty() ? row.subtitle() : "Unavailable. " + obstacle, 400));
        cell.setAccessibleText(title.getText() + ", " + risk.getText() + (obstacle.isEmpty() ? "" : ", unavailable"));
    }
}
