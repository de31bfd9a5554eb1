package dev.reins.app.console.wizard;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.session.State;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** Opens the wizard, whenever there is a game whose camera could be turned. */
public final class CalibrateButton {
    private final Button button;
    private boolean open;

    public CalibrateButton(ConsoleContext context) {
        button = Ui.tool("Calibrate", Feather.CROSSHAIR, () -> open(context));
        Tips.give(button, "Measure how the mouse turns this game's camera.");
        context.pulse()
                .watch(
                        snapshot -> snapshot.session().state(),
                        state -> button.setDisable(state == State.IDLE || state == State.HALTED));
    }

    public Node root() {
        return button;
    }

    public boolean isWizardOpen() {
        return open;
    }

    private void open(ConsoleContext context) {
        if (!open) {
            open = true;
            CalibrationWizard.open(context, () -> open = false);
        }
    }
}
