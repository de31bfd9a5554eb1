package dev.reins.engine.replay;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Hears a trace, in order, and writes it down as passages. They follow the actions that made the input, so that a
 * replay spends about as much of the rate budget as the original did.
 */
public final class Transcriber implements Trace.Visitor {
    /** A passage ends after this, or after a rest, so that small errors in timing do not add up. */
    private static final long LONG_NANOS = 1_000_000_000;

    private static final long REST_NANOS = 250_000_000;

    private final Limits limits;
    private final long periodNanos;
    private final Map<Track, Strand> strands = new LinkedHashMap<>();
    private final Map<Input, Hold> holds = new LinkedHashMap<>();
    private final List<Passage> passages = new ArrayList<>();

    private enum Device {
        KEYS,
        POINTER,
        CAMERA
    }

    private record Track(long job, Device device) {}

    private record Hold(Strand strand, long sinceNanos) {}

    public Transcriber(Settings settings) {
        limits = settings.limits();
        periodNanos = 1_000_000_000L / settings.tickHz();
    }

    @Override
    public void visit(Trace.Kind kind, long nanos, int first, int second, long job) {
        switch (kind) {
            case PRESS -> press(InputSet.inputAt(first), nanos, job);
            case RELEASE -> release(InputSet.inputAt(first), nanos);
            case MOVE_BY -> strandOf(job, Device.CAMERA, nanos).moveBy(first, second, nanos);
            case MOVE_TO -> strandOf(job, Device.POINTER, nanos).moveTo(new Point(first, second), nanos);
            case SCROLL ->
                Stream.of(ScrollDirection.values())
                        .filter(direction -> direction.right() == first && direction.down() == second)
                        .forEach(direction ->
                                strandOf(job, Device.POINTER, nanos).scroll(direction, nanos));
            case TICK -> {}
        }
    }

    /** Releases what is still down. */
    public void endAt(long nanos) {
        List.copyOf(holds.keySet()).reversed().forEach(input -> release(input, nanos));
        strands.values().forEach(this::finish);
        strands.clear();
    }

    /** In the order of their starts. */
    public List<Passage> passages() {
        return passages.stream()
                .sorted(Comparator.comparingLong(Passage::startNanos))
                .toList();
    }

    private void press(Input input, long nanos, long job) {
        // A key that the system lost is pressed a second time, within the one hold.
        if (!holds.containsKey(input)) {
            Strand strand = strandOf(job, input instanceof Button ? Device.POINTER : Device.KEYS, nanos);
            strand.press(input, nanos);
            holds.put(input, new Hold(strand, nanos));
        }
    }

    private void release(Input input, long nanos) {
        Hold hold = holds.remove(input);
        if (hold == null) {
            return;
        }
        // A hold of exactly the limit was recorded as a little longer.
        if (nanos - hold.sinceNanos() > limits.maxHoldMs() * 1_000_000L + REST_NANOS) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    input.code() + " is held for " + (nanos - hold.sinceNanos()) / 1_000_000 + " ms from "
                            + hold.sinceNanos() / 1_000_000 + " ms, and max_hold_ms is " + limits.maxHoldMs()
                            + ". Choose a shorter stretch, or raise that limit.");
        }
        hold.strand().release(input, nanos);
    }

    private Strand strandOf(long job, Device device, long nanos) {
        Track track = new Track(job, device);
        Strand strand = strands.get(track);
        if (strand != null
                && strand.holdsNothing()
                && (nanos - strand.lastNanos() > REST_NANOS || nanos - strand.startNanos() > LONG_NANOS)) {
            finish(strand);
            strands.remove(track);
        }
        return strands.computeIfAbsent(track, _ -> new Strand(nanos, periodNanos));
    }

    private void finish(Strand strand) {
        Passage passage = strand.finish();
        // Rounding to whole counts and ticks can make a look at exactly the limit seem a little faster.
        double seconds = (passage.endNanos() - passage.startNanos() + 2 * periodNanos) / 1e9;
        if (passage.script().lookCounts() > limits.lookCountsPerSecond() * seconds * 1.05 + 1) {
            throw new Refusal(
                    Code.RATE_LIMITED,
                    "The look at " + passage.startNanos() / 1_000_000
                            + " ms is faster than look_counts_per_second, which is " + limits.lookCountsPerSecond()
                            + ". Choose another stretch, or raise that limit.");
        }
        passages.add(passage);
    }
}
