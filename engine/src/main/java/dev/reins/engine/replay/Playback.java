package dev.reins.engine.replay;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.core.Engine;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One replay under way. A passage starts on time, but never before those that had ended when it first started. */
final class Playback implements AutoCloseable {
    /** A passage that is later than this, as after a gate, moves the rest back with it, so that no burst follows. */
    private static final long TOLERATED_LATENESS_NANOS = 20_000_000;

    private static final Duration FOREVER = Duration.ofDays(365);

    private final Engine engine;
    private final Performer performer;
    private final Job job;
    private final CompletableFuture<Void> failure = new CompletableFuture<>();
    private final List<Playing> playing = new ArrayList<>();
    private Outcome.Tally sent = new Outcome.Tally(0, 0, 0, 0, 0, 0);

    /** Each has a stand-in for the owner's job, with the same number, so that each can have a prompt of its own. */
    private record Playing(Passage passage, Job standIn, CompletableFuture<Outcome.Tally> done) {}

    Playback(Engine engine, Performer performer, Job job) {
        this.engine = engine;
        this.performer = performer;
        this.job = job;
        job.onCancel(why -> failure.completeExceptionally(new Interruption(why)));
    }

    Outcome.Tally play(List<Passage> passages) {
        awaitArmed();
        Time time = engine.time();
        long beganNanos = time.nanos();
        long firstNanos = passages.getFirst().startNanos();
        long totalMillis =
                (passages.stream().mapToLong(Passage::endNanos).max().orElseThrow() - firstNanos) / 1_000_000;
        long shiftNanos = beganNanos - firstNanos;
        for (Passage passage : passages) {
            awaitThoseEndedBy(passage.startNanos());
            long waitNanos = passage.startNanos() + shiftNanos - time.nanos();
            if (waitNanos < -TOLERATED_LATENESS_NANOS) {
                shiftNanos -= waitNanos;
            }
            Futures.await(failure, Duration.ofNanos(waitNanos));
            start(passage, passage.equals(passages.getFirst()));
            job.progress("replaying", (passage.startNanos() - firstNanos) / 1_000_000, totalMillis);
        }
        awaitThoseEndedBy(Long.MAX_VALUE);
        return new Outcome.Tally(
                sent.steps(),
                (time.nanos() - beganNanos) / 1_000_000,
                sent.presses(),
                sent.notches(),
                sent.dx(),
                sent.dy());
    }

    @Override
    public void close() {
        playing.forEach(one -> one.standIn().cancel("The replay ended."));
        Futures.await(engine.hands().caughtUp(), Duration.ofSeconds(1));
    }

    /** On the desktop seat, the click that asked for the replay has paused the session. */
    private void awaitArmed() {
        CompletableFuture<Void> armed = new CompletableFuture<>();
        Runnable check = () -> {
            performer.obstacleFor(job.caller()).ifPresent(armed::completeExceptionally);
            if (performer.obstacleFor(Replayer.REPLAY).isEmpty()) {
                armed.complete(null);
            }
        };
        Runnable stopListening = engine.journal().subscribe(_ -> check.run());
        try {
            check.run();
            job.progress("waiting for the session to be resumed", 0, 1);
            await(armed);
        } finally {
            stopListening.run();
        }
    }

    private void start(Passage passage, boolean isFirst) {
        Job standIn = new Job(job.id(), Replayer.REPLAY, job.action(), job.arguments());
        if (isFirst) {
            // The performer watches for pauses between passages until the first one's job has gone.
            Futures.whenDone(job.gone(), () -> standIn.succeed(Job.DONE));
        }
        try {
            CompletableFuture<Outcome.Tally> done = performer.perform(standIn, passage.script());
            playing.add(new Playing(passage, standIn, done));
            Futures.then(done, _ -> {}, cause -> failure.completeExceptionally(located(cause, passage)));
        } catch (Refusal refusal) {
            throw located(refusal, passage);
        }
    }

    private void awaitThoseEndedBy(long nanos) {
        for (Playing one : List.copyOf(playing)) {
            if (one.passage().endNanos() <= nanos) {
                // If it fails, the failure comes with its place in the recording.
                await(one.done().exceptionallyCompose(_ -> new CompletableFuture<>()));
                sent = sent.plus(one.done().join());
                playing.remove(one);
            }
        }
    }

    private void await(CompletableFuture<?> event) {
        Futures.await(CompletableFuture.anyOf(failure, event), FOREVER);
    }

    private static RuntimeException located(Throwable cause, Passage passage) {
        String place = "The replay stopped at " + passage.startNanos() / 1_000_000 + " ms of the recording.";
        return cause instanceof Interruption
                ? new Interruption(cause.getMessage() + " " + place)
                : Refusal.from(cause).and(place);
    }
}
