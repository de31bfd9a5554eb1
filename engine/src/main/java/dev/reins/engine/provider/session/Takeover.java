package dev.reins.engine.provider.session;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Risk;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.motion.Relay;
import dev.reins.engine.motion.Script;
import dev.reins.engine.motion.Step;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.time.Futures;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The owner playing a private seat's game by hand. It lasts as long as its job, and cancelling that hands back. */
public final class Takeover {
    public static final String ACTION = "take_control";

    private final Hands hands;
    private final Journal journal;
    private final AtomicReference<@Nullable Turn> turn = new AtomicReference<>();

    /** The job, and where the person's input goes while it lasts. */
    public record Turn(Job job, Relay relay) {}

    public Takeover(Hands hands, Journal journal) {

        this.hands = hands;
        this.journal = journal;
    }

    /** The takeover under way, whoever started it. */
    public @Nullable Turn turn() {
        return turn.get();
    }

    public Action action(Performer performer) {
        return Action.declare(SessionActions.PROVIDER, ACTION, "Take control")
                .help(
                        "Pauses the agents, and passes the keyboard and mouse at the console to the game until it is cancelled.")
                .risk(Risk.WRITE)
                .unavailableWhen(caller -> obstacleFor(caller).or(() -> performer.obstacleFor(caller)))
                .starts((_, job) -> begin(job, performer));
    }

    private Optional<Refusal> obstacleFor(Caller caller) {
        Game game = hands.session().game();
        if (!caller.equals(Caller.CONSOLE)) {
            return unavailable("Control is taken in the console's live view.");
        }
        if (game != null && game.place().isDesktop()) {
            return unavailable("The game is on your desktop. Touching the controls there pauses the agents.");
        }
        return Optional.empty();
    }

    private static Optional<Refusal> unavailable(String why) {
        return Optional.of(new Refusal(Code.ACTION_UNAVAILABLE, why));
    }

    private void begin(Job job, Performer performer) {
        Turn mine = new Turn(job, new Relay());
        if (!turn.compareAndSet(null, mine)) {
            throw new Refusal(Code.INPUT_CONFLICT, "You have control already.");
        }
        Futures.whenDone(job.gone(), () -> turn.set(null));
        CompletableFuture<Outcome.Tally> playing =
                performer.perform(job, Script.of(List.of(new Step.Pass(mine.relay()))));
        job.progress("playing", 0, 1);
        Futures.then(playing, job::succeed, failure -> {
            journal.add(
                    new Happening.Notice(
                            null,
                            "takeover",
                            "The supervisor played the game. Your observations are out of date: observe again before you act."));
            job.fail(failure);
        });
    }
}
