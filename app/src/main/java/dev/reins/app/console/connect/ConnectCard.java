package dev.reins.app.console.connect;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.CopyLine;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Offers the line for each kind of agent, ready to copy. */
public final class ConnectCard {
    private ConnectCard() {}

    public static Region of(ConsoleContext context) {
        CopyLine line = new CopyLine("the line that connects an agent", "", context.notices());
        Label advice = Ui.paragraph("", "caption");
        HBox kinds = Ui.row("connect-kinds");
        ToggleGroup group = new ToggleGroup();
        for (Client client : Client.values()) {
            ToggleButton kind = Ui.rigid(new ToggleButton(client.title));
            kind.setToggleGroup(group);
            kind.setOnAction(_ -> {
                kind.setSelected(true);
                line.show(client.line(context.host().program(), context.host().instance()));
                advice.setText(client.advice);
            });
            kinds.getChildren().add(kind);
            if (client == Client.CLAUDE_CODE) {
                kind.fire();
            }
        }

        return Theme.style(new VBox(kinds, line.node(), advice), "connect");
    }

    public static void showDialog(ConsoleContext context) {
        context.dialogs().inform("Connect an agent", of(context));
    }
}
