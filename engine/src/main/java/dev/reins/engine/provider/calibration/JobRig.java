package dev.reins.engine.provider.calibration;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.calibration.Rig;
import dev.reins.engine.calibration.Stroke;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.core.Engine;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.executor.Holder;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.input.Key;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.motion.Script;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.perform.Rules;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.provider.input.MouseGestures;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.settings.MoveKeys;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The armed game, as one job reaches it. Each stroke is an ordinary look, so every interlock and budget applies. */
final class JobRig implements Rig {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final int RATE_RETRY_MILLIS = 50;

    private final Engine engine;
    private final Performer performer;
    private final Screen screen;
    private final Job job;
    private final Set<Key> moveKeys;
    private CompletableFuture<?> sending = CompletableFuture.completedFuture(null);
    private boolean begun;
    private boolean playerHasMoved;

    /** The session's count of interruptions, from when the job's first input went out. */
    private @Nullable Long interruptions;

    JobRig(Engine engine, Performer performer, Screen screen, Job job) {
        this.engine = engine;
        this.performer = performer;
        this.screen = screen;
        this.job = job;
        Rules rules = performer.rules();
        MoveKeys move = rules.game().profile().move();
        moveKeys = Stream.of(move.forward(), move.back(), move.left(), move.right())
                .flatMap(name -> name.keysOn(rules.layout()).stream())
                .collect(Collectors.toSet());
    }

    /** Reserves the mouse, or throws the refusal; then does the work on another thread, and ends the job with it. */
    void carryOut(Supplier<Object> work) {
        Hands hands = engine.hands();
        var holder = new Holder(
                job.caller().agent(),
                Objects.requireNonNullElse(job.subgoal(), Plans.MAIN),
                job.action().id(),
                job.id());
        if (!Futures.await(hands.reserveMouse(holder), PATIENCE)) {
            hands.freeMouse(job.id());
            throw new Refusal(Code.BUSY, "The display is not answering, so nothing was sent. Try again later.");
        }
        // The work notices the request, and the job ends only once the mouse is free again.
        job.onCancel(_ -> {});
        job.follow(CompletableFuture.supplyAsync(
                () -> {
                    try {
                        takeControls();
                        return work.get();
                    } finally {
                        hands.stop(Set.of(job.id()), "Its job ended.");
                        hands.freeMouse(job.id());
                    }
                },
                engine.workers()));
    }

    /** The owner's first input gives the game the focus, which must happen before its picture counts. */
    private void takeControls() {
        if (job.caller().isOwner()) {
            CompletableFuture<?> handover = performer.perform(job, Choreographer.pause(1));
            while (!Futures.await(handover, PATIENCE)) {
                job.requireNotCancelled();
            }
        }
        interruptions = engine.hands().session().interruptions();
    }

    @Override
    public Picture capture() {
        return screen.withFrame(Picture::new);
    }

    @Override
    public CompletableFuture<Long> start(Stroke stroke) {
        requireUninterrupted();
        Script look = MouseGestures.look(
                stroke.dx(), stroke.dy(), stroke.millis(), engine.settings().limits());
        while (true) {
            try {
                CompletableFuture<Outcome.Tally> sent = performer.perform(job, look);
                begun = true;
                sending = sent;
                return sent.thenApply(tally -> Math.max(tally.elapsedMs(), stroke.millis()));
            } catch (Refusal refusal) {
                // Work that is under way waits its turn in the budget, and does not stop half done.
                if (refusal.code() != Code.RATE_LIMITED || !begun) {
                    throw refusal;
                }
                pause(RATE_RETRY_MILLIS);
            }
        }
    }

    @Override
    public long millis() {
        return engine.time().nanos() / 1_000_000;
    }

    @Override
    public void pause(int millis) {
        if (!engine.time().sleep(Duration.ofMillis(millis))) {
            throw new Interruption("Reins is closing.");
        }
        requireUninterrupted();
    }

    /** A stroke that was cut short says best what happened, and how much of it was delivered. */
    private void requireUninterrupted() {
        if (!sending.isDone()) {
            return;
        }
        Futures.await(sending, Duration.ZERO);
        job.requireNotCancelled();
        SessionView session = engine.hands().session();
        if (interruptions != null && interruptions != session.interruptions()) {
            throw new Interruption("The session was interrupted. " + session.describe());
        }
    }

    @Override
    public int fastestCountsPerSecond() {
        return engine.settings().limits().lookCountsPerSecond();
    }

    @Override
    public boolean playerHasMoved() {
        playerHasMoved |= engine.hands().held().stream()
                .anyMatch(held -> held.input() instanceof Key key && moveKeys.contains(key));
        return playerHasMoved;
    }
}
