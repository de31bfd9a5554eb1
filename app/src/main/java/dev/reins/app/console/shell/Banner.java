package dev.reins.app.console.shell;

import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Words;
import dev.reins.engine.session.Reason;
import dev.reins.engine.settings.Safety;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;

/** Why the session is paused or halted, and the one thing that ends it. */
record Banner(String title, String advice, Tone tone, Remedy remedy) {
    enum Remedy {
        RESUME("Resume", Feather.PLAY),
        RETURN_TO_GAME("Return to the game", Feather.PLAY),
        ANSWER("Go to the question", Feather.HELP_CIRCLE),
        CHOOSE_GAME("Choose a game", Feather.GRID);

        final String label;
        final Feather icon;

        Remedy(String label, Feather icon) {
            this.label = label;
            this.icon = icon;
        }
    }

    static Optional<Banner> of(Snapshot snapshot, Safety safety) {
        return Optional.ofNullable(snapshot.session().reason())
                .filter(_ -> !snapshot.locked())
                .map(reason -> new Banner(
                        (reason.isHalt() ? "Halted: " : "Paused: ") + cause(reason) + ".",
                        advice(reason, snapshot, safety),
                        reason.isHalt() ? Tone.DANGER : Tone.WARNING,
                        remedy(reason)));
    }

    private static String cause(Reason reason) {
        return switch (reason) {
            case OWNER -> "you asked for it";
            case PROMPT -> "an agent has a question for you";
            default -> reason.explanation();
        };
    }

    private static String advice(Reason reason, Snapshot snapshot, Safety safety) {
        return switch (reason) {
            case TARGET_GONE -> "Start it again, or choose another.";
            case GUARDIAN_LOST -> snapshot.guarded() ? "A new one stands by." : "Reins is starting another.";
            case STALL -> "Everything was released. A very busy machine can cause this.";
            case FAULT -> "Everything was released. Reins's log has the details.";
            case BUDGET -> "Resuming gives it a fresh budget.";
            case PANIC -> "Everything was released, and agents can send nothing until you resume.";
            case ABORTED ->
                snapshot.plans().reversed().stream()
                        .filter(plan -> plan.ending() != null && plan.ending().startsWith("abort"))
                        .findFirst()
                        .map(plan -> Words.line(plan.agent().label() + " said " + plan.ending()))
                        .orElse("");
            case PROMPT -> "The game gets the focus back once you answer.";
            case FOCUS_LOST -> "It goes on as soon as the game has the focus again.";
            default -> safety.resumeKeys().isEmpty() ? "" : Words.keys(safety.resumeKeys()) + " also resumes.";
        };
    }

    private static Remedy remedy(Reason reason) {
        return switch (reason) {
            case TARGET_GONE -> Remedy.CHOOSE_GAME;
            case PROMPT -> Remedy.ANSWER;
            case FOCUS_LOST -> Remedy.RETURN_TO_GAME;
            default -> Remedy.RESUME;
        };
    }
}
