package dev.reins.app.console.shell;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.provider.session.SessionActions;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What a glance must tell: whether agents have hands, on which game, to what end, and how to stop them. */
final class Header {
    private final ConsoleContext context;
    private final Pulse pulse;

    private Header(ConsoleContext context) {
        this.context = context;
        pulse = context.pulse();
    }

    static Node of(ConsoleContext context, Runnable goToPrompt) {
        Header header = new Header(context);
        HBox middle = Ui.growing(Ui.row(
                "top-middle",
                TargetMenu.of(context),
                header.aim(),
                header.questions(goToPrompt),
                header.budget(),
                header.dryRun(),
                header.pause()));
        middle.setMinWidth(0);
        context.pulse().watch(Snapshot::locked, locked -> middle.setVisible(!locked));
        return Ui.row("top-bar", header.standing(), middle, header.panic());
    }

    private Node standing() {
        FontIcon icon = new FontIcon();
        Label word = Ui.label("", "standing-word");
        Label detail = Ui.label("", "standing-detail");
        HBox pill = Ui.rigid(Ui.row("standing", icon, Ui.column("two-lines", word, detail)));
        pill.setFocusTraversable(true);
        pill.setAccessibleRole(AccessibleRole.TEXT);
        pulse.watch(snapshot -> Standing.of(snapshot.session()), standing -> {
            icon.setIconCode(standing.icon());
            word.setText(standing.word());
            detail.setText(standing.detail());
            standing.tone().applyTo(pill);
            pill.setAccessibleText("Session: " + standing.word() + ". " + standing.detail());
        });
        return pill;
    }

    private Node aim() {
        Label goal = Ui.label("", "goal");
        Label step = Ui.label("", "subgoal");
        step.setGraphic(Ui.styled(new Region(), "owner-dot"));
        pulse.watch(Snapshot::leadingPlan, leading -> {
            goal.setText(leading.map(plan -> Words.line(Objects.requireNonNullElse(plan.goal(), "No goal stated")))
                    .orElse("No agent has sent input yet"));
            goal.pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), leading.isEmpty());
            Ui.show(step, leading.isPresent());
            leading.ifPresent(plan -> {
                step.setText(Words.line(plan.agent().label(), 32) + "  ·  "
                        + Words.line(Objects.requireNonNullElse(plan.ending(), plan.current())));
                context.owners().applyTo(step, plan.agent().label());
            });
        });
        VBox aim = Ui.growing(Ui.styled(Ui.column("two-lines", goal, step), "aim"));
        // However long an agent's words, they take only the room that is left over.
        aim.setPrefWidth(0);
        aim.setMinWidth(0);
        return aim;
    }

    private Node questions(Runnable goToPrompt) {
        Button waiting = Tone.WARNING.applyTo(Ui.styled(Ui.button("", Feather.BELL, goToPrompt), "questions"));
        Tips.give(waiting, "Go to the question (Ctrl+J)");
        pulse.watch(Snapshot::openPrompts, count -> {
            Ui.show(waiting, count > 0);
            waiting.setText(count == 1 ? "1 question" : count + " questions");
        });
        return waiting;
    }

    private Node budget() {
        Duration allowed =
                Duration.ofMinutes(context.engine().settings().limits().sessionMinutes());
        Label clock = Ui.label("", "caption");
        ProgressBar bar = Ui.named(new ProgressBar(0), "Time spent armed, out of the session's budget");
        bar.setMaxWidth(Double.MAX_VALUE);
        pulse.watch(
                snapshot -> TimeUnit.NANOSECONDS.toSeconds(snapshot.session().armedNanosAt(snapshot.nanos())),
                seconds -> {
                    clock.setText(Times.clock(Duration.ofSeconds(seconds)) + " of " + Times.clock(allowed));
                    bar.setProgress((double) seconds / allowed.toSeconds());
                    (bar.getProgress() < 0.9 ? Tone.ACCENT : Tone.WARNING).applyTo(bar);
                });
        return Ui.rigid(Ui.column("budget", clock, bar));
    }

    private Node dryRun() {
        ToggleButton toggle = Ui.rigid(new ToggleButton("Dry run", new FontIcon(Feather.EYE)));
        Tips.give(toggle, "Check and show all input, and send none to the game");
        toggle.setOnAction(_ -> {
            boolean wanted = toggle.isSelected();
            // It shows what the engine does, and not what was asked for.
            toggle.setSelected(!wanted);
            context.invoker().invoke(Call.of(SessionActions.PROVIDER, "dry_run").with("enabled", wanted));
        });
        pulse.watch(snapshot -> snapshot.session().dryRun(), toggle::setSelected);
        return toggle;
    }

    /** It never turns into "Resume", so a second click cannot undo the first. */
    private Node pause() {
        Button pause = Ui.button(
                "Pause", Feather.PAUSE, () -> context.invoker().invoke(Call.of(SessionActions.PROVIDER, "pause")));
        Tips.give(pause, "Release everything, and refuse agents' input until you resume");
        pulse.watch(snapshot -> mayActSoon(snapshot.session()), active -> pause.setDisable(!active));
        return pause;
    }

    private static boolean mayActSoon(SessionView session) {
        return session.game() != null
                && (session.state() == State.MANUAL
                        || session.reasons().stream().allMatch(Reason::passesByItself));
    }

    private Node panic() {
        String keys = Words.keys(context.engine().settings().safety().panicKeys());
        Button panic = Ui.rigid(Ui.styled(new Button(), "panic"));
        panic.setGraphic(Ui.row(
                "panic-face",
                new FontIcon(Feather.X_OCTAGON),
                Ui.column("two-lines", Ui.label("PANIC", "panic-word"), Ui.label(keys, "panic-keys"))));
        panic.setAccessibleText("Panic: release everything and halt. Keys: " + keys);
        // On the press, since a hurried click may slide off before its release.
        panic.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> context.invoker().panic());
        panic.setOnAction(_ -> context.invoker().panic());
        return panic;
    }
}
