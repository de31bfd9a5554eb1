package dev.reins.app.console.review;

import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.TraceEntry;
import dev.reins.engine.journal.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;

/** Reads a recording on a worker, a slice at a time, so that a long one is on show while the rest of it comes in. */
final class Loader implements AutoCloseable {
    private static final long SLICE_NANOS = 10_000_000_000L;
    private static final long PULSE_BUDGET_NANOS = 10_000_000;

    private final BlockingQueue<Slice> slices = new ArrayBlockingQueue<>(64);
    private final long endNanos;
    private volatile boolean closed;
    private volatile boolean finished;
    private long loadedNanos;

    private record Slice(long toNanos, List<Journal.Entry> happenings, List<TraceEntry> events) {}

    Loader(long endNanos) {
        this.endNanos = endNanos;
    }

    /** Blocks until all is read, or the loader is closed. */
    void read(Supplier<Recording> opening) {
        try (Recording recording = opening.get()) {
            readSlices(recording);
        } finally {
            finished = true;
        }
    }

    /** Whether more may come. A damaged recording stops short of its end. */
    boolean isLoading() {
        return !finished || !slices.isEmpty();
    }

    private void readSlices(Recording recording) {
        for (long from = 0; from < endNanos && !closed; from += SLICE_NANOS) {
            Slice slice = new Slice(Math.min(endNanos, from + SLICE_NANOS), new ArrayList<>(), new ArrayList<>());
            recording.happenings(from, slice.toNanos(), slice.happenings()::add);
            recording.trace(from, slice.toNanos(), TraceEntry.handedTo(slice.events()::add));
            try {
                slices.put(slice);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                return;
            }
        }
    }

    /** Adds as much as one frame has time for. Returns the share of the recording that the timeline now has. */
    double fill(Timeline timeline) {
        long startNanos = System.nanoTime();
        while (!slices.isEmpty() && System.nanoTime() - startNanos < PULSE_BUDGET_NANOS) {
            Slice slice = slices.remove();
            slice.happenings().forEach(timeline::add);
            slice.events()
                    .forEach(event ->
                            timeline.visit(event.kind(), event.nanos(), event.first(), event.second(), event.job()));
            loadedNanos = slice.toNanos();
        }
        return (double) loadedNanos / (double) endNanos;
    }

    @Override
    public void close() {
        closed = true;
        slices.clear();
    }
}
