package dev.reins.app.console.review;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.recording.Summary;
import dev.reins.app.recording.control.RecordingActions;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import javafx.beans.binding.Bindings;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Replaying and exporting a recording, or its marked stretch. A replay outlasts the viewer that started it. */
final class Sharing {
    private final ConsoleContext context;
    private final LongProperty replay = new SimpleLongProperty(Invoker.NO_JOB);

    Sharing(ConsoleContext context) {
        this.context = context;
    }

    /** The call for the whole recording if no stretch is given. A stretch grows to whole milliseconds. */
    static Call call(String action, Summary summary, @Nullable Stretch stretch) {
        Call call = Call.of(RecordingActions.PROVIDER, action).with("id", summary.id());
        return stretch == null
                ? call
                : call.with("from_ms", stretch.fromNanos() / 1_000_000)
                        .with("to_ms", Math.ceilDiv(stretch.toNanos(), 1_000_000));
    }

    static String describe(@Nullable Stretch stretch) {
        return stretch == null
                ? "the whole recording"
                : "the marked stretch, " + Times.clock(stretch.fromNanos(), 100_000_000) + " to "
                        + Times.clock(stretch.toNanos(), 100_000_000);
    }

    Node replayButton(Summary summary, Navigator navigator) {
        Button button = Ui.tool(
                "",
                Feather.REPEAT,
                () -> toggleReplay(summary, navigator.stretch().get()));
        button.textProperty()
                .bind(Bindings.when(replay.isEqualTo(Invoker.NO_JOB))
                        .then("Replay")
                        .otherwise("Stop the replay"));
        return button;
    }

    Node exportButton(Summary summary, Navigator navigator) {
        return Ui.tool(
                "Export",
                Feather.DOWNLOAD,
                () -> ExportDialog.open(context, summary, navigator.stretch().get()));
    }

    private void toggleReplay(Summary summary, @Nullable Stretch stretch) {
        if (replay.get() != Invoker.NO_JOB) {
            context.invoker().cancel(replay.get());
            return;
        }
        context.dialogs()
                .confirm(
                        "Replay into the armed game?",
                        "The input of " + describe(stretch) + (stretch == null ? "" : ",")
                                + " is sent again, through every check and gate. The game is not put back as it was then.",
                        "Send the input",
                        () -> context.invoker().follow(call("replay", summary, stretch), this::heard));
    }

    private void heard(Invocation.Receipt receipt) {
        replay.set(receipt.update().isFinal() ? Invoker.NO_JOB : receipt.brokerInvocationId());
        switch (receipt.update()) {
            case Update.Succeeded _ -> context.notices().tell("The replay has ended.");
            case Update.Failed(Update.Problem error) -> context.notices().problem(error.message());
            case Update.Cancelled(String message) -> context.notices().tell("The replay was stopped. " + message);
            default -> {}
        }
    }
}
