package dev.reins.app.console.sign;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import dev.reins.platform.window.Overlay;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.Region;

/** On the desktop seat, a sign on the game whenever Reins can send it input. */
public final class Indicator {
    private static final Duration FOLLOW_PERIOD = Duration.ofMillis(250);
    private static final int MARGIN = 8;

    private Indicator() {}

    record Wording(String state, String subgoal, Tone tone) {
        static Optional<Wording> of(Snapshot snapshot) {
            SessionView session = snapshot.session();
            if (!snapshot.isOnDesktop() || (session.state() != State.ARMED && session.state() != State.MANUAL)) {
                return Optional.empty();
            }
            if (session.state() == State.MANUAL) {
                return Optional.of(new Wording("MANUAL", "your own action", Tone.ACCENT));
            }
            String subgoal = snapshot.leadingPlan()
                    .map(plan -> Words.line(plan.current(), 32))
                    .orElse("no agent yet");
            return Optional.of(
                    session.dryRun()
                            ? new Wording("DRY RUN", subgoal, Tone.ACCENT)
                            : new Wording("ARMED", subgoal, Tone.SUCCESS));
        }
    }

    public static Sign keep(ConsoleContext context) {
        Sign sign = new Sign(context);
        String keys = Words.keys(context.engine().settings().safety().panicKeys());
        Consumer<Snapshot> follow = snapshot -> Wording.of(snapshot)
                .flatMap(_ -> snapshot.game())
                .ifPresent(game -> sign.place(picture -> topCentreOf(game, picture)));
        context.pulse().watch(Wording::of, wording -> {
            wording.ifPresentOrElse(shown -> sign.draw(face(shown, keys)), sign::hide);
            follow.accept(context.pulse().latest());
        });
        context.pulse().every(FOLLOW_PERIOD, follow);
        return sign;
    }

    private static Optional<Point> topCentreOf(Game game, Overlay.Picture picture) {
        return game.seat()
                .desktop()
                .clientArea(game.windowId())
                .map(area -> new Point(
                        Math.max(0, area.centre().x() - picture.width() / 2), Math.max(0, area.y()) + MARGIN));
    }

    private static Region face(Wording wording, String panicKeys) {
        return wording.tone()
                .applyTo(Ui.row(
                        "indicator",
                        Ui.label("REINS " + wording.state(), "indicator-state"),
                        Ui.label(wording.subgoal()),
                        Ui.label("Panic: " + panicKeys, "caption")));
    }
}
