package dev.reins.app.wire.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private final Backlog backlog = new Backlog(new AtomicLong());

    @Test
    void oneThatFillsBehindALongWaitDoesNotHoldTheReaderBack() throws InterruptedException {
        add();
        backlog.next();
        Thread.sleep(Duration.ofNanos(Backlog.PATIENCE_NANOS));
        fill();

        // Any wait would throw.
        Thread.currentThread().interrupt();
        backlog.awaitRoom();

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void oneThatHasJustMovedHoldsTheReaderBackAgain() throws InterruptedException {
        fill();
        backlog.awaitRoom();
        long beforeMoveNanos = System.nanoTime();
        backlog.next();
        fill();

        backlog.awaitRoom();

        assertThat(System.nanoTime() - beforeMoveNanos).isGreaterThanOrEqualTo(Backlog.PATIENCE_NANOS);
    }

    private void fill() {
        while (!backlog.isFull()) {
            add();
        }
    }

    private void add() {
        backlog.add(Backlog.Entry.of(new Reply.Answer("")));
    }
}
