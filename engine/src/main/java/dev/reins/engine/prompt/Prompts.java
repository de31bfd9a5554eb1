package dev.reins.engine.prompt;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One queue for permission prompts and gates. Only its head can be answered. */
public final class Prompts {
    public static final Duration LIFETIME = Duration.ofMinutes(2);
    private static final int MAX_OPEN = 128;
    private static final int MAX_OPEN_FOR_A_PROGRAM = MAX_OPEN / 2;

    private final Time time;
    private final Floor floor;
    private final Journal journal;
    private final Signal changes;
    private final Supplier<UUID> ids;
    private final boolean anyoneCanAnswer;
    private final List<Open> queue = new ArrayList<>();
    /** Jobs that were told yes, and go on once the queue is empty and the floor is given back. */
    private final List<Open> allowed = new ArrayList<>();

    private record Open(
            Prompt prompt,
            CompletableFuture<Void> floorGiven,
            Consumer<Answer> onAnswer,
            CompletableFuture<Void> outcome) {}

    public Prompts(
            Time time, Floor floor, Journal journal, Signal changes, Supplier<UUID> ids, boolean anyoneCanAnswer) {
        this.time = time;
        this.floor = floor;
        this.journal = journal;
        this.changes = changes;
        this.ids = ids;
        this.anyoneCanAnswer = anyoneCanAnswer;
    }

    /**
     * Asks the owner. The result completes for a yes, once the job can go on, and otherwise fails with a refusal.
     * Cancelling the job withdraws the prompt.
     *
     * @param onAnswer told the owner's answer as soon as it is given
     */
    public CompletableFuture<Void> ask(Job job, Question question, Consumer<Answer> onAnswer) {
        if (!anyoneCanAnswer) {
            throw new Refusal(
                    question.refusalCode(),
                    "A person must allow you to " + question.text()
                            + ", and nobody is there to ask: Reins is running without its console. Tell the user,"
                            + " who can start the console or change its settings.");
        }
        UUID id = ids.get();
        Open open = enqueue(new Prompt(id, job, question, time.nanos() + LIFETIME.toNanos()), onAnswer);
        journal.add(job.caller(), new Happening.Prompted(job.caller().agent().label(), job.id(), question.text()));
        job.progress("waiting for a person", 0, 1);
        Runnable stopTimer = time.after(
                LIFETIME,
                () -> refuse(
                        id,
                        "expired",
                        new Refusal(
                                question.refusalCode(),
                                "Nobody answered within " + LIFETIME.toSeconds() + " s whether you may "
                                        + question.text() + ". Ask again later.")));
        Futures.whenDone(open.outcome(), stopTimer);
        // By its id, since an ended job is kept with its stopper, and a question can hold a whole frame.
        job.onCancel(why -> {
            refuse(id, "withdrawn", new Interruption(why));
            job.fail(new Interruption(why));
        });
        Futures.whenDone(open.floorGiven(), changes::raise);
        return open.outcome();
    }

    /** The prompt to show. It is held back until Reins has let go of everything that could answer a dialog. */
    public synchronized Optional<Prompt> head() {
        return queue.stream()
                .findFirst()
                .filter(open -> open.floorGiven().isDone())
                .map(Open::prompt);
    }

    public synchronized int openCount() {
        return queue.size();
    }

    /** Refuses if the prompt is no longer the head of the queue. */
    public void answer(UUID promptId, Answer answer) {
        Open open = takeHead(promptId);
        Question question = open.prompt().question();
        try {
            open.onAnswer().accept(answer);
            if (answer.isYes()) {
                allow(open);
            } else {
                open.outcome()
                        .completeExceptionally(new Refusal(
                                question.refusalCode(),
                                "The owner did not allow you to " + question.text() + ". Do something else."));
            }
        } catch (RuntimeException failure) {
            open.outcome().completeExceptionally(failure);
            throw failure;
        } finally {
            closed(open, answer.word(), true);
        }
    }

    private synchronized Open enqueue(Prompt prompt, Consumer<Answer> onAnswer) {
        AgentId agent = prompt.job().caller().agent();
        for (Open open : queue) {
            if (open.prompt().job().caller().agent().equals(agent)) {
                throw new Refusal(
                        Code.BUSY,
                        "Your job " + open.prompt().job().id()
                                + " is already waiting for a person. Wait for it, or cancel it.");
            }
        }
        String program = prompt.job().caller().credential();
        long ofProgram = queue.stream()
                .filter(open -> open.prompt().job().caller().credential().equals(program))
                .count();
        if (queue.size() == MAX_OPEN || ofProgram == MAX_OPEN_FOR_A_PROGRAM) {
            throw new Refusal(Code.BUSY, queue.size() + " prompts are already waiting for a person. Try again later.");
        }
        Open open = new Open(prompt, new CompletableFuture<>(), onAnswer, new CompletableFuture<>());
        queue.add(open);
        Futures.whenDone(floor.giveToPerson(), () -> open.floorGiven().complete(null));
        return open;
    }

    private synchronized Open takeHead(UUID promptId) {
        if (head().filter(prompt -> prompt.id().equals(promptId)).isEmpty()) {
            throw new Refusal(
                    Code.UNKNOWN_ACTION, "That prompt is no longer open. List the actions to see the one that is.");
        }
        return queue.removeFirst();
    }

    /** A yes is for the moment at which it was given, so it does not wait for the floor for ever. */
    private synchronized void allow(Open open) {
        allowed.add(open);
        Futures.whenDone(open.outcome(), time.after(LIFETIME, () -> lapse(open)));
    }

    private void lapse(Open open) {
        synchronized (this) {
            allowed.remove(open);
        }
        open.outcome()
                .completeExceptionally(
                        new Refusal(
                                Code.NOT_ARMED,
                                "The owner said yes, but the game did not get its controls back within "
                                        + LIFETIME.toSeconds()
                                        + " s, so nothing was done. Invoke wait_armed from the session provider, then ask again."));
    }

    private void refuse(UUID promptId, String word, RuntimeException why) {
        take(promptId).ifPresent(open -> {
            closed(open, word, false);
            open.outcome().completeExceptionally(why);
        });
    }

    private synchronized Optional<Open> take(UUID promptId) {
        Optional<Open> found = queue.stream()
                .filter(open -> open.prompt().id().equals(promptId))
                .findFirst();
        found.ifPresent(queue::remove);
        return found;
    }

    private void closed(Open open, String word, boolean answered) {
        Job job = open.prompt().job();
        journal.add(job.caller(), new Happening.Answered(job.caller().agent().label(), job.id(), word));
        Futures.whenDone(
                giveBackIfIdle(answered),
                () -> takeAllowed().forEach(one -> one.outcome().complete(null)));
        changes.raise();
    }

    private synchronized CompletableFuture<Void> giveBackIfIdle(boolean answered) {
        return queue.isEmpty()
                ? floor.giveBack(answered || !allowed.isEmpty())
                : CompletableFuture.completedFuture(null);
    }

    /** While the person has the floor for another prompt, a yes has to wait for that one too. */
    private synchronized List<Open> takeAllowed() {
        if (!queue.isEmpty() && floor.isShared()) {
            return List.of();
        }
        List<Open> taken = List.copyOf(allowed);
        allowed.clear();
        return taken;
    }
}
