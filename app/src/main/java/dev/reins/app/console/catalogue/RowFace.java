package dev.reins.app.console.catalogue;

import atlantafx.base.controls.Spacer;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One action in a list: its title, its risk, and whether it can be invoked just now. */
final class RowFace {
    private RowFace() {}

    static Label riskChip(Row row) {
        Risk risk = row.contract() == null ? Risk.PRIVILEGED : row.contract().risk();
        return Ui.chip(
                Json.word(risk),
                switch (risk) {
                    case READ -> Tone.NEUTRAL;
                    case STOP -> Tone.SUCCESS;
                    case WRITE -> Tone.ACCENT;
                    case PRIVILEGED -> Tone.WARNING;
                    case DESTRUCTIVE -> Tone.DANGER;
                });
    }

    /** Fills a cell, which never grows wider than its list. */
    static void fill(Labeled cell, Row row, boolean withHelp) {
        String obstacle = CatalogueModel.obstacleOf(row);
        Label title = Ui.label(Words.line(row.title()), "action-title");
        Label risk = riskChip(row);
        HBox face = Ui.row("action-row", title);
        if (withHelp) {
            title.setMaxWidth(260);
            face.getChildren().add(Ui.label(Words.line(row.subtitle()), "caption"));
            Ui.rigid(title);
        }
        face.getChildren().add(new Spacer());
        if (!obstacle.isEmpty()) {
            face.getChildren().add(new FontIcon(Feather.SLASH));
            face.getStyleClass().add("unavailable");
        }
        face.getChildren().add(risk);
        cell.setText(null);
        cell.setGraphic(face);
        cell.setPrefWidth(0);
        Tips.give(cell, Words.line(obstacle.isEmpty() ? row.subtitle() : "Unavailable. " + obstacle, 400));
        cell.setAccessibleText(title.getText() + ", " + risk.getText() + (obstacle.isEmpty() ? "" : ", unavailable"));
    }
}
