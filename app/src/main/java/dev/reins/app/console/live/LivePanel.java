package dev.reins.app.console.live;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.provider.session.SessionActions;
import dev.reins.engine.provider.session.Takeover;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.State;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The armed game as it is played, with the tools that act on its picture. */
public final class LivePanel {
    private static final PseudoClass PLAYING = PseudoClass.getPseudoClass("playing");

    private final Timeline timeline;
    private final LivePicture picture;
    private final Pointing pointing;
    private final Boxes boxes;
    private final RegionsMenu regions;
    private final ControlsLink controls;
    private final Button takeControl;

    private final Label hint = Ui.paragraph("", "hint");
    private final VBox stage;
    private final Region root;
    private final BooleanSupplier covered;

    /** While it is {@code covered} by something that shows the game itself, it captures nothing. */
    public LivePanel(ConsoleContext context, Timeline timeline, Node calibrate, BooleanSupplier covered) {
        this.covered = covered;
        this.timeline = timeline;
        picture = new LivePicture(context);
        picture.view().setId("live-picture");
        pointing = new Pointing(picture.view());
        boxes = new Boxes(context);
        regions = new RegionsMenu(context, pointing, boxes);
        controls = new ControlsLink(context);
        takeControl = Tips.give(
                Ui.tool(
                        "Take control",
                        Feather.MOUSE_POINTER,
                        () -> context.invoker().invoke(Call.of(SessionActions.PROVIDER, Takeover.ACTION))),
                "Play the game yourself. " + ControlsLink.HAND_BACK.code() + " hands it back.");
        hint.setMaxWidth(Double.MAX_VALUE);
        stage = Ui.column("stage", Ui.growing(picture.view()), hint);
        root = Theme.style(Ui.panel("Live view", stage, regions.button(), calibrate, takeControl), "live");
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && pointing.task().get() != null) {
                context.picker().cancel();
                pointing.ask(null);
                event.consume();
            }
        });
        context.picker()
                .picking()
                .subscribe(picking -> pointing.ask(
                        picking ? new Pointing.PickPoint("Click the target.", context.picker()::pick) : null));
        context.pulse().eachWhileShown(root, this::refresh);
    }

    public Region root() {
        return root;
    }

    private void refresh(Snapshot snapshot) {
        Optional<Takeover.Turn> turn = controls.attend();
        Game game = snapshot.session().game();
        boolean playable = game != null && snapshot.session().state() != State.HALTED;
        regions.button().setDisable(game == null);

        takeControl.setDisable(!playable || turn.isPresent());
        Ui.show(takeControl, !snapshot.isOnDesktop());
        stage.pseudoClassStateChanged(PLAYING, turn.isPresent());
        Ui.say(hint, turn.map(LivePanel::hintFor).orElseGet(this::pointingHint));

        if (!covered.getAsBoolean()) {
            picture.refresh(snapshot);
            picture.view()
                    .overlay(
                            game == null || !(regions.showsOverlay() || turn.isPresent())
                                    ? Overlay.NONE
                                    : new Overlay(boxes.all(game), Overlay.Motion.at(timeline, snapshot.nanos())));
        }
    }

    private String pointingHint() {
        Pointing.Task task = pointing.task().get();
        return task == null ? "" : task.hint() + " Escape cancels.";
    }

    private static String hintFor(Takeover.Turn turn) {
        String refusal = turn.relay().latestRefusal();
        return "You have control. Press " + ControlsLink.HAND_BACK.code() + " to hand it back."
                + (refusal == null ? "" : "\n" + refusal);
    }
}
