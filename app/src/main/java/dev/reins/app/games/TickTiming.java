package dev.reins.app.games;

import dev.reins.engine.time.Futures;
import dev.reins.engine.trace.Trace;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.Histogram;

/** Gathers how late the executor's ticks begin and how long they take, from its making until it is closed. */
final class TickTiming implements AutoCloseable {
    private static final Duration DRAIN_EVERY = Duration.ofMillis(200);

    private final Trace.Reader trace;
    private final Histogram late = new Histogram(3);
    private final Histogram took = new Histogram(3);
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private long entriesLost;

    /** Only ticks that had actions to run count. */
    record Figures(long ticks, Spread lateUs, Spread tookUs, long entriesLost) {}

    record Spread(double p50, double p99, double max) {
        static Spread of(Histogram nanos) {
            return new Spread(
                    nanos.getValueAtPercentile(50) / 1000.0,
                    nanos.getValueAtPercentile(99) / 1000.0,
                    nanos.getMaxValue() / 1000.0);
        }
    }

    TickTiming(Trace source) {
        trace = source.reader();
        Thread.ofPlatform().daemon().name("reins-tick-timing").start(() -> {
            while (!Futures.await(closed, DRAIN_EVERY)) {
                drain();
            }
        });
    }

    synchronized Figures figures() {
        drain();
        return new Figures(took.getTotalCount(), Spread.of(late), Spread.of(took), entriesLost);
    }

    @Override
    public void close() {
        closed.complete(null);
    }

    private synchronized void drain() {
        entriesLost += trace.drain((kind, _, lateNanos, tookNanos, _) -> {
            if (kind == Trace.Kind.TICK) {
                late.recordValue(Math.max(0, lateNanos));
                took.recordValue(Math.max(0, tookNanos));
            }
        });
    }
}
