package dev.reins.app.console.timeline.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spans that do not overlap, in order. So their ends are in order too, and any instant is found by halving. */
public final class Row {
    /** The end of a span that goes on. */
    public static final long OPEN = Long.MAX_VALUE;

    private long[] starts = new long[4];
    private long[] ends = new long[4];
    private final List<Item> items = new ArrayList<>();

    public int size() {
        return items.size();
    }

    public long start(int index) {
        return starts[index];
    }

    public long end(int index) {
        return ends[index];
    }

    public Item item(int index) {
        return items.get(index);
    }

    /** The index of the first span that ends at or after the instant, which is the size if there is none. */
    public int firstEndingFrom(long nanos) {
        return Search.firstAbove(ends, size(), nanos - 1);
    }

    /** The index of the first span that starts after the instant, which is the size if there is none. */
    public int firstStartingAfter(long nanos) {
        return Search.firstAbove(starts, size(), nanos);
    }

    public boolean touches(long fromNanos, long toNanos) {
        int first = firstEndingFrom(fromNanos);
        return first < size() && starts[first] <= toNanos;
    }

    boolean isOpen() {
        return !items.isEmpty() && ends[size() - 1] == OPEN;
    }

    @Nullable
    Item last() {
        return items.isEmpty() ? null : items.getLast();
    }

    void add(long startNanos, long endNanos, Item item) {
        close(startNanos);
        int at = size();
        if (at == starts.length) {
            starts = Arrays.copyOf(starts, at + at / 2);
            ends = Arrays.copyOf(ends, starts.length);
        }
        starts[at] = at == 0 ? startNanos : Math.max(startNanos, ends[at - 1]);
        ends[at] = Math.max(endNanos, starts[at]);
        items.add(item);
    }

    void close(long nanos) {
        if (isOpen()) {
            endLastAt(nanos);
        }
    }

    void endLastAt(long nanos) {
        ends[size() - 1] = Math.max(nanos, starts[size() - 1]);
    }

    void replaceLast(Item item) {
        items.set(size() - 1, item);
    }

    void forgetBefore(long nanos) {
        int gone = firstEndingFrom(nanos);
        starts = Arrays.copyOfRange(starts, gone, size() + 4);
        ends = Arrays.copyOfRange(ends, gone, size() + 4);
        items.subList(0, gone).clear();
    }
}
