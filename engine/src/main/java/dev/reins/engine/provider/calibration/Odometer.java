package dev.reins.engine.provider.calibration;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Stroke;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.trace.Trace;
import java.util.ArrayDeque;
import java.util.Deque;

/** Remembers the mouse counts that anyone has sent, so that aim can allow for turning since an observation. */
final class Odometer {
    private static final int MOST_RUNS = 8192;
    private static final long SAME_RUN_NANOS = 30_000_000;

    /** One job's unbroken motion. */
    private record Run(long job, long firstNanos, long lastNanos, int dx, int dy) {}

    private final Trace.Reader reader;
    private final long tickNanos;
    private final Deque<Run> runs = new ArrayDeque<>();
    private long lastInputNanos = Long.MIN_VALUE;

    Odometer(Trace trace, int tickHz) {
        reader = trace.reader();
        tickNanos = 1_000_000_000L / tickHz;
    }

    /** Must be called before the trace comes round, which takes many seconds of motion. */
    synchronized void catchUp() {
        reader.drain((kind, nanos, first, second, job) -> {
            if (kind != Trace.Kind.TICK) {
                lastInputNanos = nanos;
            }
            if (kind == Trace.Kind.MOVE_BY) {
                add(new Run(job, nanos, nanos, first, second));
            }
        });
    }

    synchronized boolean hasInputAfter(long nanos) {
        catchUp();
        return lastInputNanos > nanos;
    }

    synchronized Turn turnSince(long nanos, Calibration calibration) {
        catchUp();
        Turn total = Turn.NONE;
        for (Run run : runs.reversed()) {
            if (run.lastNanos <= nanos) {
                break;
            }
            long lengthNanos = run.lastNanos - run.firstNanos + tickNanos;
            Turn whole = calibration.turnOf(new Stroke(run.dx, run.dy, (int) Math.max(1, lengthNanos / 1_000_000)));
            total = total.plus(
                    run.firstNanos > nanos ? whole : whole.times((run.lastNanos - nanos) / (double) lengthNanos));
        }
        return total;
    }

    private void add(Run step) {
        Run last = runs.peekLast();
        if (last != null && last.job == step.job && step.firstNanos - last.lastNanos < SAME_RUN_NANOS) {
            runs.removeLast();
            runs.addLast(new Run(step.job, last.firstNanos, step.lastNanos, last.dx + step.dx, last.dy + step.dy));
            return;
        }
        if (runs.size() == MOST_RUNS) {
            runs.removeFirst();
        }
        runs.addLast(step);
    }
}
