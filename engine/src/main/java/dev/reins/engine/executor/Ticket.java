package dev.reins.engine.executor;

import java.util.concurrent.CompletableFuture;

/**
 * An order's progress.
 *
 * @param admitted done once its first input is out, or failed with the refusal; only for waiting on, as the tick thread completes it
 * @param delivered done once it has done all but linger
 */
public record Ticket(
        CompletableFuture<Void> admitted,
        CompletableFuture<Outcome.Tally> delivered,
        CompletableFuture<Outcome> outcome) {
    Ticket() {
        this(new CompletableFuture<>(), new CompletableFuture<>(), new CompletableFuture<>());
    }
}
