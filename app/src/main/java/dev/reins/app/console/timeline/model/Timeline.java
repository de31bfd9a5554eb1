package dev.reins.app.console.timeline.model;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that a session did, from its journal and its trace, live or recorded, in bounded memory. For one thread at a time. */
public final class Timeline implements Trace.Visitor {
    private static final Note UNKNOWN_CAUSE =
            new Note(Note.Tone.NOTICE, "input", "Its action is not on this timeline.");
    private static final long PAUSE_IN_A_PATH_NANOS = 100_000_000;

    private static final int MAX_SUBGOAL_LANES = 6;

    private final long originNanos;

    private final Room room;
    private final Story story = new Story();
    private final Map<Input, Lane> inputs = new TreeMap<>(Comparator.comparingInt(Input::index));
    private final Lane pointer = new Lane(Lane.Kind.INPUT, "Pointer", null);
    private final Lane wheel = new Lane(Lane.Kind.INPUT, "Wheel", null);
    private final Series lookRight;
    private final Series lookDown;
    private final Series pointerX;
    private final Series pointerY;
    private final Series lateness;
    private final Series work;
    private long firstNanos;
    private long lastNanos;
    private long spans;
    private long lost;
    private long revision;

    /** How much is kept before the oldest samples are thinned, and the oldest spans forgotten. */
    public record Room(int samples, int spans, int calls, long characters) {
        public static final Room LIVE = new Room(1 << 20, 1 << 20, 100_000, 12_000_000);
        /** Over two hours of unbroken motion tick by tick, and four of the busiest agent's actions. */
        public static final Room RECORDING = new Room(1 << 21, 1 << 21, 450_000, 40_000_000);
    }

    /** {@code originNanos} is when it begins on its own clock. */
    public Timeline(long originNanos, Room room) {
        this.originNanos = originNanos;

        this.room = room;
        firstNanos = originNanos;
        lastNanos = originNanos;
        lookRight = new Series(room.samples());
        lookDown = new Series(room.samples());
        pointerX = new Series(room.samples() / 4);
        pointerY = new Series(room.samples() / 4);
        lateness = new Series(room.samples());
        work = new Series(room.samples());
    }

    public long originNanos() {
        return originNanos;
    }

    /** From the oldest span that it still has to the latest event. */
    public Stretch extent() {
        return new Stretch(firstNanos, lastNanos);
    }

    /** Moves with every event. */
    public long revision() {
        return revision;
    }

    public Story story() {
        return story;
    }

    /** Those to show for a stretch. Where subgoals would crowd out the inputs, each agent's share one lane. */
    public List<Lane> lanesIn(long fromNanos, long toNanos) {
        List<Lane> busy = lanes().stream()
                .filter(lane -> lane.kind() == Lane.Kind.SESSION || lane.depthIn(fromNanos, toNanos) > 0)
                .toList();
        long subgoals =
                busy.stream().filter(lane -> lane.kind() == Lane.Kind.SUBGOAL).count();
        Lane.Kind unwanted = subgoals > MAX_SUBGOAL_LANES ? Lane.Kind.SUBGOAL : Lane.Kind.AGENT;
        // The lane of the subgoals that have none of their own has no owner, and may hold agents that have none either.
        return busy.stream()
                .filter(lane -> lane.kind() != unwanted || lane.owner() == null)
                .toList();
    }

    /** Every lane, in the order in which they are shown. */
    public List<Lane> lanes() {
        return Stream.of(story.lanes(), inputs.values().stream(), Stream.of(pointer, wheel))
                .flatMap(Function.identity())
                .toList();
    }

    /** Not to be changed. */
    public Map<Input, Lane> inputs() {
        return inputs;
    }

    public Series lookRight() {
        return lookRight;
    }

    public Series lookDown() {
        return lookDown;
    }

    public Series pointerX() {
        return pointerX;
    }

    /** Where Reins had last put the pointer by then, in the window's pixels. */
    public Optional<Point> pointerAt(long nanos) {
        int x = pointerX.firstFrom(nanos + 1) - 1;
        int y = pointerY.firstFrom(nanos + 1) - 1;
        return x < 0 || y < 0 ? Optional.empty() : Optional.of(new Point(pointerX.valueAt(x), pointerY.valueAt(y)));
    }

    /** How late each busy tick began, in nanoseconds. */
    public Series lateness() {
        return lateness;
    }

    /** How long each busy tick took, in nanoseconds. */
    public Series work() {
        return work;
    }

    /** How many events never reached it. */
    public long lost() {
        return lost;
    }

    /** Whether an action is running or an input is down. */
    public boolean isBusy() {
        return story.isBusy()
                || inputs.values().stream().anyMatch(lane -> lane.top().isOpen());
    }

    public void add(Journal.Entry entry) {
        story.add(entry.nanos(), entry.happening());
        spans++;
        noted(entry.nanos());
    }

    @Override
    public void visit(Trace.Kind kind, long nanos, int first, int second, long job) {
        switch (kind) {
            case PRESS -> addSpan(rowOf(first), nanos, Row.OPEN, job);
            case RELEASE -> rowOf(first).close(nanos);
            case SCROLL -> addSpan(wheel.top(), nanos, nanos, job);
            case MOVE_TO -> movePointer(nanos, first, second, job);
            case MOVE_BY -> look(nanos, first, second, job);
            case TICK -> {
                lateness.add(nanos, first);
                work.add(nanos, second);
            }
        }
        noted(nanos);
    }

    /** A release may be among those that were lost, so nothing is shown as down any longer. */
    public void lose(long events) {
        lost += events;
        inputs.values().forEach(lane -> lane.top().close(lastNanos));
        revision++;
    }

    private Row rowOf(int inputIndex) {
        return inputs.computeIfAbsent(
                        InputSet.inputAt(inputIndex), input -> new Lane(Lane.Kind.INPUT, input.code(), null))
                .top();
    }

    private void addSpan(Row row, long startNanos, long endNanos, long job) {
        row.add(startNanos, endNanos, causeOf(job));
        spans++;
    }

    private Item causeOf(long job) {
        CallRecord call = story.call(job);
        return call == null ? UNKNOWN_CAUSE : call;
    }

    private void movePointer(long nanos, int x, int y, long job) {
        pointerX.add(nanos, x);
        pointerY.add(nanos, y);
        Row row = pointer.top();
        if (causeOf(job).equals(row.last()) && nanos - row.end(row.size() - 1) < PAUSE_IN_A_PATH_NANOS) {
            row.endLastAt(nanos);
        } else {
            addSpan(row, nanos, nanos, job);
        }
    }

    private void look(long nanos, int right, int down, long job) {
        if (right != 0) {
            lookRight.add(nanos, right);
        }
        if (down != 0) {
            lookDown.add(nanos, down);
        }
        if (causeOf(job) instanceof CallRecord call) {
            call.looked(right, down);
        }
    }

    private void noted(long nanos) {
        lastNanos = Math.max(lastNanos, nanos);
        revision++;
        if (spans > room.spans() || story.calls().size() > room.calls() || story.characters() > room.characters()) {
            forgetOlderHalf();
        }
    }

    private void forgetOlderHalf() {
        List<Row> rows = lanes().stream().flatMap(lane -> lane.rows().stream()).toList();
        long[] starts = rows.stream()
                .flatMapToLong(row -> IntStream.range(0, row.size()).mapToLong(row::start))
                .sorted()
                .toArray();
        firstNanos = starts.length == 0 ? lastNanos : starts[starts.length / 2] + 1;
        rows.forEach(row -> row.forgetBefore(firstNanos));
        story.forgetBefore(firstNanos);
        spans = rows.stream().mapToLong(Row::size).sum();
    }
}
