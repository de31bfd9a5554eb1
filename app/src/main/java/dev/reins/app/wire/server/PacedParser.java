package dev.reins.app.wire.server;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Parses large requests one at a time, with rests between. A tree takes many times its text's memory, and the
 * collector stops the tick for as long as it takes to move those that are alive.
 */
final class PacedParser {
    private static final int LARGE_BYTES = 32 << 10;
    private static final int REST_FOR_EACH_UNIT_OF_WORK = 3;

    private final ReentrantLock turn = new ReentrantLock(true);
    private long restUntilNanos = System.nanoTime();

    Request parse(byte[] line) {
        if (line.length < LARGE_BYTES) {
            return RequestParser.parse(line);
        }
        turn.lock();
        try {
            LockSupport.parkNanos(restUntilNanos - System.nanoTime());
            return timed(line);
        } finally {
            turn.unlock();
        }
    }

    private Request timed(byte[] line) {
        long startNanos = System.nanoTime();
        try {
            return RequestParser.parse(line);
        } finally {
            long endNanos = System.nanoTime();
            restUntilNanos = endNanos + REST_FOR_EACH_UNIT_OF_WORK * (endNanos - startNanos);
        }
    }
}
