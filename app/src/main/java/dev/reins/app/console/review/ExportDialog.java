package dev.reins.app.console.review;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.recording.Summary;
import dev.reins.app.recording.export.ExportFormat;
import dev.reins.engine.action.Update;
import dev.reins.engine.refusal.Code;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks for a format and a file, and shows the export's progress. Closing it cancels the export. */
final class ExportDialog {
    private final ConsoleContext context;
    private final Call call;
    private final TextField file = new TextField();
    private final ProgressBar progress = new ProgressBar(0);
    private final Label problem = Ui.paragraph("", "problem");
    private final Button export = Ui.styled(new Button("Export"), Styles.ACCENT);
    private final Runnable close;
    private ExportFormat format = ExportFormat.JSONL;
    private long job = Invoker.NO_JOB;
    private boolean closed;

    private ExportDialog(ConsoleContext context, Summary summary, @Nullable Stretch stretch) {
        this.context = context;
        call = Sharing.call("export", summary, stretch);
        file.setId("export-file");
        file.setAccessibleText("File");
        file.setText(Path.of(System.getProperty("user.home"), "reins-" + summary.id() + extensionOf(format))
                .toString());
        file.textProperty().subscribe(_ -> offer(""));
        file.setOnAction(_ -> export.fire());
        export.setId("export-start");
        export.setOnAction(_ ->
                start(call.with("format", format).with("out", file.getText().strip())));
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setAccessibleText("Progress");
        VBox content = Dialogs.sheet(
                "question",
                "Export",
                Ui.paragraph("Writes " + Sharing.describe(stretch) + ".", "muted"),
                formats(),
                file,
                progress,
                problem);
        close = context.dialogs().ask(Theme.style(content, "review"), export, () -> {
            closed = true;
            cancelJob();
        });
    }

    static ExportDialog open(ConsoleContext context, Summary summary, @Nullable Stretch stretch) {
        return new ExportDialog(context, summary, stretch);
    }

    private Node formats() {
        ToggleGroup group = new ToggleGroup();
        VBox choices = Ui.column("formats");
        for (ExportFormat each : ExportFormat.values()) {
            RadioButton choice = new RadioButton(
                    switch (each) {
                        case JSONL -> "JSON lines: frames aligned with actions";
                        case PERFETTO -> "Perfetto trace: one track for each input";
                        case GIF -> "Animated GIF";
                    });
            choice.setToggleGroup(group);
            choice.setSelected(each == format);
            choice.selectedProperty().subscribe((_, chosen) -> {
                if (chosen) {
                    file.setText(
                            file.getText().replaceFirst(Pattern.quote(extensionOf(format)) + "$", extensionOf(each)));
                    format = each;
                }
            });
            choices.getChildren().add(choice);
        }
        return choices;
    }

    private void start(Call whole) {
        export.setDisable(true);
        Ui.show(problem, false);
        Ui.show(progress, true);
        context.invoker().follow(whole, receipt -> {
            job = receipt.update().isFinal() ? Invoker.NO_JOB : receipt.brokerInvocationId();
            if (closed) {
                cancelJob();
            }
            switch (receipt.update()) {
                case Update.Accepted _ -> progress.setProgress(0);
                case Update.Progress(String _, long completed, long total) ->
                    progress.setProgress((double) completed / (double) Math.max(1, total));
                case Update.Succeeded(Update.Output output) -> {
                    close.run();
                    context.notices()
                            .tell("Exported "
                                    + Listing.size(output.value().path("bytes").asLong()) + " to "
                                    + output.value().path("out").asString() + ".");
                }
                case Update.Failed(Update.Problem error) -> {
                    boolean exists = error.code() == Code.ACTION_CONFIRMATION_REQUIRED;
                    offer(exists ? "" : error.message());
                    if (exists && !closed) {
                        askToReplace(whole);
                    }
                }
                case Update.Cancelled(String message) -> offer(message);
            }
        });
    }

    /** In a dialog of its own, so that a second Enter or click on "Export" cannot be taken for a yes. */
    private void askToReplace(Call whole) {
        context.dialogs()
                .confirm(
                        "Replace the file?",
                        Words.line(whole.args().path("out").asString()) + " exists already.",
                        "Replace it",
                        () -> start(whole.with("confirm", true)));
    }

    private void offer(String why) {
        export.setDisable(job != Invoker.NO_JOB);
        Ui.say(problem, Words.line(why, 400));
        Ui.show(progress, job != Invoker.NO_JOB);
    }

    private void cancelJob() {
        if (job != Invoker.NO_JOB) {
            context.invoker().cancel(job);
        }
    }

    private static String extensionOf(ExportFormat format) {
        return switch (format) {
            case JSONL -> ".jsonl";
            case PERFETTO -> ".json";
            case GIF -> ".gif";
        };
    }
}
