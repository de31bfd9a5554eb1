package dev.reins.app.wire.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets only a few requests be worked on at once, in the order in which they came. Otherwise fifty busy connections
 * would each have as large a share of the processor as the tick. A request that blocks holds others up only briefly.
 */
final class Turnstile {
    private static final long LONGEST_TURN_NANOS = 1_000_000;

    private final int lanes = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
    private final ReentrantLock queue = new ReentrantLock(true);
    private final Deque<Turn> latest = new ArrayDeque<>();

    static final class Turn {
        private final long untilNanos = System.nanoTime() + LONGEST_TURN_NANOS;
        private final CountDownLatch over = new CountDownLatch(1);

        void end() {
            over.countDown();
        }
    }

    Turn awaitTurn() throws InterruptedException {
        queue.lock();
        try {
            if (latest.size() == lanes) {
                Turn earlier = latest.removeFirst();
                boolean _ = earlier.over.await(earlier.untilNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
            }
            latest.addLast(new Turn());
            return latest.getLast();
        } finally {
            queue.unlock();
        }
    }
}
