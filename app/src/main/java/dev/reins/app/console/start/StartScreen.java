package dev.reins.app.console.start;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.connect.ConnectCard;
import dev.reins.app.console.core.CommandWords;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Launches;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.range.RangeCommand;
import dev.reins.engine.session.Reason;
import dev.reins.platform.Platform;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Covers the live page while there is no game to watch, and leads to one. */
public final class StartScreen {
    private final ConsoleContext context;

    private StartScreen(ConsoleContext context) {
        this.context = context;
    }

    /** Shows either the start screen or what is watched, which is not built before it is wanted. */
    public static Node over(Supplier<Node> watched, ConsoleContext context) {
        BooleanProperty choosing = context.navigation().choosingGame();
        context.pulse().watch(Snapshot::game, game -> choosing.set(game.isEmpty()));
        Node start = new StartScreen(context).panel();
        BorderPane holder = new BorderPane();
        Map<Boolean, Node> built = new HashMap<>(Map.of(true, start));
        choosing.subscribe(isChoosing -> holder.setCenter(built.computeIfAbsent(isChoosing, _ -> watched.get())));
        return holder;
    }

    private Node panel() {
        VBox steps = Ui.column(
                "steps",
                step(
                        1,
                        "Give an agent a game",
                        Platform.isWindows()
                                ? "The game opens on your desktop, and touching your controls pauses the agent."
                                : "A private seat is a display for the game alone, so your keyboard and mouse stay yours."),
                Ui.row("offers", range(), command()),
                progress(),
                Ui.row(
                        "or",
                        Ui.rigid(Ui.label("Or arm a window that is already open", "strong")),
                        Ui.label("Touching your controls then pauses the agent.", "muted")),
                new WindowGallery(context).node(),
                step(
                        2,
                        "Connect the agent",
                        "You are asked before it can see or press anything, unless your settings allow it."),
                ConnectCard.of(context));
        Button close = Ui.iconButton(
                "Show the live view and the timeline",
                Feather.X,
                () -> context.navigation().choosingGame().set(false));
        return Theme.style(Ui.panel("Get started", Ui.scrolling(Ui.column("centred", steps)), close), "start");
    }

    private static Node step(int number, String title, String hint) {
        return Ui.row(
                "step-title",
                Ui.label(String.valueOf(number), "step-number"),
                Ui.column("two-lines", Ui.label(title, "heading"), Ui.paragraph(hint, "muted")));
    }

    private Node range() {
        Button start = Ui.button(
                "Start the range",
                Feather.PLAY,
                () -> launch("the practice range", () -> RangeCommand.commandLine(List.of())));
        return offer(
                Feather.TARGET,
                "The practice range",
                "A small first-person game that comes with Reins.",
                Ui.styled(start, Styles.ACCENT));
    }

    private Node command() {
        TextField line = Ui.growing(Ui.styled(new TextField(), "game-command"));
        line.setPromptText("crispy-doom -iwad freedoom1.wad");
        line.setAccessibleText("The command that starts your game");
        line.setPrefWidth(0);
        Button start = Ui.button("Launch", Feather.PLAY, () -> {
            String typed = line.getText();
            launch(Words.line(typed.strip(), 60), () -> CommandWords.of(typed));
        });
        start.disableProperty().bind(line.textProperty().map(String::isBlank));
        line.setOnAction(_ -> start.fire());
        return offer(
                Feather.TERMINAL,
                "Your own game",
                "Type the command that starts it.",
                Ui.row("launch-line", line, start));
    }

    private Node offer(Ikon icon, String title, String hint, Node control) {
        Label name = Ui.label(title, "strong");
        name.setGraphic(new FontIcon(icon));
        VBox offer = Ui.growing(Ui.column("offer", name, Ui.label(hint, "muted"), control));
        offer.setPrefWidth(0);
        offer.disableProperty().bind(context.launches().starting().isNotEmpty());
        return offer;
    }

    private Node progress() {
        Label status = Ui.paragraph("", "launch-status");
        status.setMaxWidth(Double.MAX_VALUE);
        Launches launches = context.launches();
        Runnable show = () -> {
            String starting = launches.starting().get();
            boolean failed = starting.isEmpty();
            Ui.say(
                    status,
                    failed
                            ? Words.line(launches.failure().get(), 600)
                            : "Starting " + Words.line(starting) + ", and waiting for its window…");
            status.setGraphic(new FontIcon(failed ? Feather.ALERT_CIRCLE : Feather.LOADER));
            (failed ? Tone.DANGER : Tone.ACCENT).applyTo(status);
        };
        launches.starting().subscribe(_ -> show.run());
        launches.failure().subscribe(_ -> show.run());
        return status;
    }

    private void launch(String name, Supplier<List<String>> command) {
        boolean replaces =
                context.host().place().filter(place -> !place.isDesktop()).isPresent()
                        && context.pulse().latest().session().reason() != Reason.TARGET_GONE;
        Runnable go = () -> context.launches().follow(name, () -> {
            List<String> words = command.get();
            if (replaces) {
                context.host().endGame();
            }
            context.host().launch(words);
        });
        if (replaces) {
            context.dialogs()
                    .confirm(
                            "End the game that is running?",
                            "The new game takes its place. Progress that it has not saved will be lost.",
                            "End it and launch",
                            go);
        } else {
            go.run();
        }
    }
}
