package dev.reins.engine.perform;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.executor.Cue;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.executor.Holder;
import dev.reins.engine.executor.Order;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.executor.Ticket;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Script;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.safety.GateHit;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How any provider makes input, so that every interlock, budget and gate applies to it. */
public final class Performer {
    private static final long ADMISSION_SECONDS = 2;

    private final Hands hands;
    private final Settings settings;
    private final Grants grants;
    private final Prompts prompts;
    private final Grounding grounding;
    private final Executor workers;
    /** For each job that has performed, the session's count of interruptions when it began. */
    private final Map<Long, Long> begunAt = new ConcurrentHashMap<>();

    private volatile @Nullable Rules rules;

    private record Piece(
            Job job, List<Cue> cues, Rules rules, List<GateHit> approved, Consumer<Outcome.Tally> onLinger) {}

    public Performer(
            Hands hands, Settings settings, Grants grants, Prompts prompts, Grounding grounding, Executor workers) {
        this.hands = hands;
        this.settings = settings;
        this.grants = grants;
        this.prompts = prompts;
        this.grounding = grounding;
        this.workers = workers;
    }

    /** For {@code unavailableWhen}: an agent needs the session armed, and the owner needs it not halted. */
    public Optional<Refusal> obstacleFor(Caller caller) {
        SessionView view = hands.session();
        boolean admitted = caller.isOwner()
                ? view.state() != State.IDLE && view.state() != State.HALTED
                : view.state() == State.ARMED;
        return admitted ? Optional.empty() : Optional.of(view.notArmed());
    }

    /** Works out a newly armed game's rules on a worker, so that its first action does not wait for that. */
    public void prepareRules() {
        Game game = hands.session().game();
        Rules known = rules;
        if (game != null && (known == null || !known.game().equals(game))) {
            // Whatever fails here fails again for the action, which reports it.
            Futures.whenDone(CompletableFuture.runAsync(this::rules, workers), () -> {});
        }
    }

    /** The rules now in force. Refuses if no game is armed. */
    public Rules rules() {
        Game game = hands.session().requireGame();
        KeyLayout layout = game.seat().desktop().layout();
        Rules known = rules;
        if (known == null || !known.game().equals(game) || !known.layout().equals(layout)) {
            known = Rules.of(settings, game, layout);
            rules = known;
        }
        return known;
    }

    /** One script. A job may perform many in turn; a pause between two of them interrupts it too. */
    public CompletableFuture<Outcome.Tally> perform(Job job, Script script) {
        return perform(job, List.of(new Cue(0, job.action().id(), script)), _ -> {});
    }

    /**
     * Throws the refusal if the cues are not admitted. The result fails with a {@link Refusal} or an {@link Interruption},
     * and completes on a thread that must not be kept waiting.
     *
     * @param onLinger told when all is delivered, if a button then stays down
     */
    public CompletableFuture<Outcome.Tally> perform(Job job, List<Cue> cues, Consumer<Outcome.Tally> onLinger) {
        Piece piece = new Piece(job, cues, rules(), List.of(), onLinger);
        Long interruptions = begunAt.get(job.id());
        if (interruptions != null) {
            if (interruptions != hands.session().interruptions()) {
                throw new Interruption(
                        "The session was interrupted. " + hands.session().describe());
            }
            return attempt(piece);
        }
        if (!job.caller().isOwner() || Order.onlyReleases(cues)) {
            return begin(piece);
        }
        CompletableFuture<Void> manual = hands.beginManual(job.id());
        Futures.whenDone(job.gone(), () -> {
            manual.cancel(false);
            hands.endManual(job.id());
        });
        if (piece.rules().game().place().isDesktop()) {
            return manual.thenComposeAsync(_ -> begin(piece), workers);
        }
        await(manual);
        return begin(piece);
    }

    private CompletableFuture<Outcome.Tally> begin(Piece piece) {
        long id = piece.job().id();
        begunAt.put(id, hands.session().interruptions());
        Futures.whenDone(piece.job().gone(), () -> begunAt.remove(id));
        return attempt(piece);
    }

    private CompletableFuture<Outcome.Tally> attempt(Piece piece) {
        Job job = piece.job();
        job.requireNotCancelled();
        boolean mayPaste = job.capabilities().contains(Capability.TYPE_TEXT)
                || grants.policyFor(job.caller(), Capability.TYPE_TEXT) == Policy.ALLOW;
        Holder holder = new Holder(
                job.caller().agent(),
                Objects.requireNonNullElse(job.subgoal(), Plans.MAIN),
                job.action().id(),
                job.id());
        Ticket ticket = hands.submit(new Order(
                holder,
                piece.rules().game(),
                piece.cues(),
                new GateKeeper(
                        piece.rules(),
                        grounding,
                        holder.agent(),
                        mayPaste,
                        piece.approved(),
                        doubleClickMillis(piece))));
        job.onCancel(why -> hands.stop(Set.of(job.id()), why));
        await(ticket.admitted());
        Futures.then(ticket.delivered(), piece.onLinger(), job::fail);
        return ticket.outcome().thenCompose(outcome -> switch (outcome) {
            case Outcome.Delivered(Outcome.Tally tally) -> CompletableFuture.completedFuture(tally);
            case Outcome.CutShort(String why, Outcome.Tally tally) ->
                throw new Interruption(why + " " + Shortfall.of(piece.cues(), tally));
            case Outcome.Failed(Refusal refusal, Outcome.Tally tally) ->
                throw refusal.and(Shortfall.of(piece.cues(), tally));
            case Outcome.HeldBack heldBack ->
                CompletableFuture.supplyAsync(grounding::scene, workers)
                        .thenCompose(scene -> askAtGate(piece, heldBack, scene.orElse(null)))
                        .exceptionally(failure -> {
                            throw withShortfall(failure, piece, heldBack.tally());
                        });
        });
    }

    /** Asked here, as the tick must not wait for the desktop, and only for an order that clicks. */
    private static int doubleClickMillis(Piece piece) {
        for (Cue cue : piece.cues()) {
            if (cue.script().clickCount() > 0) {
                return piece.rules().game().seat().desktop().doubleClickMillis();
            }
        }
        return 0;
    }

    /** Approval covers the one cue that was held back. Whatever was to follow it is dropped, as its moment has passed. */
    private CompletableFuture<Outcome.Tally> askAtGate(Piece piece, Outcome.HeldBack heldBack, @Nullable Scene scene) {
        GateHit hit = heldBack.hit();
        if (heldBack.partlySent()) {
            throw new Refusal(
                    Code.ACTION_CONFIRMATION_REQUIRED,
                    "Together with other input it came to the gate \"" + hit.gate()
                            + "\" part of the way through. Send the rest by itself.");
        }
        Point point = hit.point();
        return prompts.ask(piece.job(), new Question.PassGate(hit.gate(), hit.deed(), point, scene), _ -> {})
                .thenComposeAsync(
                        _ -> {
                            piece.job().progress("running", 0, 1);
                            begunAt.computeIfPresent(
                                    piece.job().id(), (_, _) -> hands.session().interruptions());
                            if (scene != null && point != null) {
                                scene.requireUnchangedAt(point);
                            }
                            Cue cue = piece.cues().get(heldBack.cue());
                            // The person may have moved the pointer in order to answer.
                            Script script = point != null && !cue.script().movesMouse()
                                    ? Choreographer.at(point, cue.script())
                                    : cue.script();
                            List<GateHit> approved = Stream.concat(piece.approved().stream(), Stream.of(hit))
                                    .toList();
                            return attempt(new Piece(
                                    piece.job(),
                                    List.of(new Cue(0, cue.action(), script)),
                                    piece.rules(),
                                    approved,
                                    tally -> piece.onLinger()
                                            .accept(heldBack.tally().plus(tally))));
                        },
                        workers)
                .thenApply(heldBack.tally()::plus);
    }

    private static RuntimeException withShortfall(Throwable failure, Piece piece, Outcome.Tally tally) {
        String shortfall = piece.cues().size() > 1 ? Shortfall.of(piece.cues(), tally) : "";
        return failure.getCause() instanceof Interruption interruption
                ? new Interruption((interruption.getMessage() + " " + shortfall).strip())
                : Refusal.from(failure).and(shortfall);
    }

    /** If the tick does not answer, the cancelled future tells it, should it wake, that the order is void. */
    private static void await(CompletableFuture<Void> admission) {
        if (!Futures.await(admission, Duration.ofSeconds(ADMISSION_SECONDS))) {
            admission.cancel(false);
            throw new Refusal(Code.BUSY, "The display is not answering, so nothing was sent. Try again later.");
        }
    }
}
