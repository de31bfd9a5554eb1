package dev.reins.app.console.timeline.model;

/** What the supervisor has selected on a timeline. */
public sealed interface Pick {
    long startNanos();

    default long endNanos() {
        return startNanos();
    }

    /** Named by its start and not its index, which changes when old spans are forgotten. */
    record Span(Lane lane, Row row, long startNanos, Item item) implements Pick {
        public static Span of(Lane lane, Row row, int index) {
            return new Span(lane, row, row.start(index), row.item(index));
        }

        /** Where it is in its row; -1 once it is forgotten. */
        public int index() {
            int last = row.firstStartingAfter(startNanos) - 1;
            int at = last;
            while (at > 0 && row.start(at - 1) == startNanos && !row.item(at).equals(item)) {
                at--;
            }
            return at >= 0 && row.start(at) == startNanos ? at : -1;
        }

        @Override
        public long endNanos() {
            int index = index();
            return index < 0 ? startNanos : row.end(index);
        }
    }

    record Tick(long startNanos) implements Pick {}
}
