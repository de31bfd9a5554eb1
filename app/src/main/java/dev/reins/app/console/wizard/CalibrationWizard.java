package dev.reins.app.console.wizard;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.live.LivePicture;
import dev.reins.app.console.live.Overlay;
import dev.reins.app.console.live.Pointing;
import dev.reins.app.console.paint.Surface;
import dev.reins.app.console.timeline.model.Glance;
import dev.reins.engine.provider.calibration.Figures;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.dialog.WizardPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The wizard's pages. They are shown inside the console's window, because the dialog of ControlsFX's own {@code Wizard}
 * is modal, and would block the panic button and the prompts.
 */
final class CalibrationWizard {
    private static final List<String> STEPS = List.of("Prepare", "Measure", "Result", "Verify", "Save");
    private static final Overlay RING = new Overlay(List.of(), new Overlay.Motion(List.of(), new Glance(0, 0)));

    private final ConsoleContext context;
    private final WizardModel model;
    private final LivePicture picture;
    private final Pointing pointing;
    private final Surface<CorrelationPlot.Data> plot;
    private final ProgressBar progress = new ProgressBar();
    private final Label status = Ui.paragraph("");
    private final StackPane root = Theme.style(new StackPane(), "wizard");
    private final Runnable close;
    private double countsPerTurn;

    private CalibrationWizard(ConsoleContext context, Runnable onClosed) {
        this.context = context;
        model = new WizardModel(context.invoker());
        picture = new LivePicture(context);
        picture.view().setId("wizard-picture");
        pointing = new Pointing(picture.view());
        plot = new Surface<>(context.theme(), CorrelationPlot::paint);
        plot.setAccessibleText("Correlation with the first picture, against mouse counts");
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setAccessibleText("Progress");
        Runnable stopPulse = context.pulse().eachWhileShown(root, this::refresh);
        close = context.dialogs().show(root, () -> {
            stopPulse.run();
            plot.dispose();
            model.stop();
            onClosed.run();
        });
        turnTo(model.step().get());
        model.step().subscribe((before, now) -> {
            if (!before.getClass().equals(now.getClass())) {
                turnTo(now);
            }
            update(now);
        });
    }

    static CalibrationWizard open(ConsoleContext context, Runnable onClosed) {
        return new CalibrationWizard(context, onClosed);
    }

    private void refresh(Snapshot snapshot) {
        if (picture.view().getScene() != null) {
            picture.refresh(snapshot);
        }
        boolean starting = model.step().get() instanceof WizardModel.Measuring(String _, double share) && share == 0;
        plot.show(new CorrelationPlot.Data(
                starting ? List.of() : context.host().aim().samples(), countsPerTurn));
    }

    private void turnTo(WizardModel.Step step) {
        countsPerTurn = step instanceof WizardModel.Measured(Figures figures) ? figures.countsPerTurn() : 0;
        WizardPane page = switch (step) {
            case WizardModel.Prepare _ ->
                page(0, prepare(), choice("Cancel", close), choice("Measure", model::measure));
            case WizardModel.Measuring _ ->
                page(
                        1,
                        Ui.column("body", Ui.growing(beside(picture.view(), plot)), status, progress),
                        choice("Stop", model::stop));
            case WizardModel.Failed(String why) ->
                page(1, failure(why), choice("Close", close), choice("Try again", model::stop));
            case WizardModel.Measured(Figures figures) ->
                page(
                        2,
                        result(Verdict.of(figures)),
                        choice("Measure again", model::measure),
                        choice("Verify", () -> model.verify(figures)));
            case WizardModel.Verifying verifying ->
                page(
                        3,
                        Ui.column("body", Ui.growing(picture.view()), status),
                        choice("Measure again", model::measure),
                        choice("Save", () -> model.save(verifying.figures())));
            case WizardModel.Saved(Figures figures) ->
                page(STEPS.size(), saved(Verdict.of(figures)), choice("Done", close));
        };
        root.getChildren().setAll(page);
        page.lookupButton(page.getButtonTypes().getLast()).requestFocus();
        boolean verifying = step instanceof WizardModel.Verifying;
        picture.view().overlay(verifying ? RING : Overlay.NONE);
        pointing.ask(verifying ? new Pointing.PickPoint("Pick a point to look at.", model::lookAt) : null);
    }

    private void update(WizardModel.Step step) {
        if (step instanceof WizardModel.Measuring(String phase, double share)) {
            status.setText(phase + "…");
            progress.setProgress(share);
        } else if (step instanceof WizardModel.Verifying verifying) {
            status.setText(
                    verifying.report().isEmpty()
                            ? "Click something in the picture. The camera should turn to put it in the ring."
                            : verifying.report());
        }
    }

    private Node prepare() {
        VBox advice = Ui.column(
                "advice",
                Ui.paragraph(
                        "Reins turns the camera round and watches the picture, to learn how the mouse moves it. It takes up to half a minute, and agents wait meanwhile."),
                tip("Be in the game itself, not in a menu."),
                tip("Stand still, somewhere open, with varied scenery all round."),
                tip("Choose a place where little else moves."),
                tip(
                        context.pulse().latest().isOnDesktop()
                                ? "Let go of the mouse and keyboard until it ends."
                                : "Use Take control to get there, if need be."));
        return beside(picture.view(), advice);
    }

    private static Node tip(String text) {
        return Ui.row("tip", new FontIcon(Feather.CHEVRON_RIGHT), Ui.paragraph(text));
    }

    private Node failure(String why) {
        return beside(
                picture.view(),
                Ui.column(
                        "advice",
                        Ui.chip("Not calibrated", Tone.DANGER),
                        Ui.paragraph(why),
                        Ui.paragraph(
                                "Nothing was stored. An earlier calibration, if there is one, stays in use.",
                                "muted")));
    }

    private Node result(Verdict verdict) {
        return Ui.column(
                "body",
                tiles(verdict),
                Ui.growing(plot),
                Ui.row("verdict", Ui.chip(verdict.confidence(), verdict.tone()), Ui.paragraph(verdict.advice())));
    }

    private static Node saved(Verdict verdict) {
        return Ui.column(
                "body",
                tiles(verdict),
                Ui.growing(Ui.placeholder(
                        Feather.CHECK_CIRCLE,
                        "Saved with the game's profile",
                        "Agents can now use turn and look_at, in this session and in later ones.")));
    }

    private static Node tiles(Verdict verdict) {
        HBox tiles = Ui.row("tiles");
        for (Verdict.Figure figure : verdict.figures()) {
            tiles.getChildren()
                    .add(Ui.growing(Ui.column(
                            "figure", Ui.label(figure.name(), "caption"), Ui.label(figure.value(), "heading"))));
        }
        return tiles;
    }

    private static Node beside(Region left, Region right) {
        StackPane first = Ui.growing(Ui.styled(new StackPane(left), "half"));
        StackPane second = Ui.growing(Ui.styled(new StackPane(right), "half"));
        return Ui.styled(new HBox(first, second), "halves");
    }

    private record Choice(String text, Runnable action) {}

    private static Choice choice(String text, Runnable action) {
        return new Choice(text, action);
    }

    /** The last choice leads on. */
    private static WizardPane page(int position, Node content, Choice... choices) {
        HBox header = Ui.row("steps", Ui.rigid(Ui.label("Calibrate the camera", "heading")), new Spacer());
        for (int i = 0; i < STEPS.size(); i++) {
            Tone tone = i < position ? Tone.SUCCESS : i == position ? Tone.ACCENT : Tone.NEUTRAL;
            header.getChildren().add(Ui.chip((i < position ? "✓" : String.valueOf(i + 1)) + "  " + STEPS.get(i), tone));
        }
        WizardPane page = new WizardPane();
        page.setHeader(header);
        page.setContent(content);
        page.setAccessibleText(
                position == STEPS.size()
                        ? "Calibration is saved"
                        : "Calibration, step " + (position + 1) + " of " + STEPS.size() + ": " + STEPS.get(position));
        for (int i = 0; i < choices.length; i++) {
            page.getButtonTypes()
                    .add(new ButtonType(
                            choices[i].text(),
                            i == choices.length - 1
                                    ? ButtonBar.ButtonData.NEXT_FORWARD
                                    : ButtonBar.ButtonData.BACK_PREVIOUS));
        }
        for (int i = 0; i < choices.length; i++) {
            Button button = (Button) page.lookupButton(page.getButtonTypes().get(i));
            Runnable action = choices[i].action();
            button.setOnAction(_ -> action.run());
            // A default button would answer to Enter anywhere in the window, even under a prompt.
            button.setDefaultButton(false);
        }
        page.lookupButton(page.getButtonTypes().getLast()).getStyleClass().add(Styles.ACCENT);
        return page;
    }
}
