package dev.reins.app.recording;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a list shows of a recording.
 *
 * @param game the window's title
 * @param problem why it is {@code STOPPED} or {@code UNREADABLE}
 */
public record Summary(
        String id,
        String game,
        String profile,
        Instant started,
        long durationMs,
        long bytes,
        boolean pinned,
        boolean dryRun,
        Status status,
        @Nullable String problem,
        Dropped dropped) {
    public enum Status {
        RECORDING,
        COMPLETE,
        /** Reins was killed, the machine went down, or not even the ending could be written. */
        CUT_OFF,
        /** It could not be written to the session's end. */
        STOPPED,
        UNREADABLE
    }

    /** How much was left out, because it came too fast or the quota was full. */
    public record Dropped(long happenings, long input, long frames) {
        public static final Dropped NONE = new Dropped(0, 0, 0);

        public long total() {
            return happenings + input + frames;
        }

        Dropped plus(Dropped more) {
            return new Dropped(happenings + more.happenings, input + more.input, frames + more.frames);
        }
    }
}
