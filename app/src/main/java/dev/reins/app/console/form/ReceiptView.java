package dev.reins.app.console.form;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Where the form's latest invocation stands. */
final class ReceiptView {
    private static final int MAX_ROWS = 6;

    private final Label state = Ui.chip("", Tone.NEUTRAL);
    private final Label job = Ui.label("", "caption");
    private final Label message = Ui.paragraph("", "receipt-message");
    private final ProgressBar progress = Ui.styled(new ProgressBar(), Styles.SMALL);
    private final TextArea result = Ui.styled(new TextArea(), "mono");
    private final Button cancel = Ui.styled(new Button("Cancel"), Styles.FLAT);
    private final VBox box =
            Ui.column("receipt", Ui.row("receipt-top", state, job, new Spacer(), cancel), progress, message, result);
    private final Invoker invoker;

    ReceiptView(Invoker invoker) {
        this.invoker = invoker;
        progress.setMaxWidth(Double.MAX_VALUE);
        result.setEditable(false);
        result.setAccessibleText("The result");
        Ui.show(box, false);
    }

    Node node() {
        return box;
    }

    void show(Invocation.Receipt receipt) {
        Outcome outcome = Outcome.of(receipt);
        long id = receipt.brokerInvocationId();
        outcome.tone().applyTo(state).setText(outcome.word());
        job.setText(id == Invoker.NO_JOB ? "" : "Job " + id);
        Ui.say(message, outcome.message());
        result.setText(outcome.result());
        result.setPrefRowCount((int) Math.min(MAX_ROWS, outcome.result().lines().count()));
        progress.setProgress(
                receipt.update() instanceof Update.Progress step && step.total() > 0
                        ? (double) step.completed() / step.total()
                        : 0);
        cancel.setOnAction(_ -> invoker.cancel(id));

        Ui.show(box, true);
        Ui.show(cancel, !receipt.update().isFinal());
        Ui.show(progress, receipt.update() instanceof Update.Progress);
        Ui.show(result, !outcome.result().isEmpty());
    }
}
