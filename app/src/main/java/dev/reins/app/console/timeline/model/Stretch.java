package dev.reins.app.console.timeline.model;

/** A part of a timeline, on its clock. */
public record Stretch(long fromNanos, long toNanos) {
    public static Stretch between(long oneNanos, long otherNanos) {
        return new Stretch(Math.min(oneNanos, otherNanos), Math.max(oneNanos, otherNanos));
    }

    public long nanos() {
        return toNanos - fromNanos;
    }
}
