package dev.reins.app.console.games;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.games.LaunchActions;
import dev.reins.app.games.Launcher;
import dev.reins.app.games.SeatKind;
import dev.reins.engine.caller.AgentId;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The games that Reins has launched, each with a way to arm it and to end it. */
final class RunningGames {
    private RunningGames() {}

    static Node of(ConsoleContext context) {
        VBox rows = Ui.column("running-rows");
        VBox panel = Ui.styled(Ui.panel("Running", rows), "running");
        context.pulse()
                .watch(
                        _ -> Pulse.isShown(panel) ? context.host().launched() : List.<Launcher.Summary>of(),
                        launches -> {
                            Ui.show(panel, !launches.isEmpty());
                            rows.getChildren()
                                    .setAll(launches.stream()
                                            .map(launch -> row(context, launch))
                                            .toList());
                        });
        return panel;
    }

    private static Node row(ConsoleContext context, Launcher.Summary launch) {
        // A command's name may be only that of an interpreter.
        String name = Words.line(
                context.pulse()
                        .latest()
                        .game()
                        .filter(_ -> launch.armed())
                        .map(game -> Words.titleOf(game.window()))
                        .orElse(launch.name()),
                40);
        String where = launch.seat() == SeatKind.PRIVATE ? "Private seat" : "Desktop";
        String by = launch.launchedBy().equals(AgentId.OWNER.label()) ? "" : ", by " + Words.line(launch.launchedBy());
        VBox words = Ui.growing(Ui.column("two-lines", Ui.label(name, "strong"), Ui.label(where + by, "caption")));
        words.setPrefWidth(0);
        Button end = Ui.iconButton(
                "End " + name,
                Feather.X,
                () -> context.dialogs()
                        .confirm(
                                "End " + name + "?",
                                "Progress that it has not saved will be lost.",
                                "End the game",
                                () -> context.invoker()
                                        .invoke(call("end", launch).with("confirm", true))));
        return Ui.row("running-row", words, standing(context, launch), Ui.styled(end, "end-game"));
    }

    private static Node standing(ConsoleContext context, Launcher.Summary launch) {
        if (launch.adoptedWindow() == null) {
            return Ui.chip("starting", Tone.ACCENT);
        }
        return launch.armed()
                ? Ui.chip("armed", Tone.SUCCESS)
                : Ui.button("Arm", Feather.CROSSHAIR, () -> context.invoker().invoke(call("arm", launch)));
    }

    private static Call call(String id, Launcher.Summary launch) {
        return Call.of(LaunchActions.PROVIDER, id).with("id", launch.id());
    }
}
