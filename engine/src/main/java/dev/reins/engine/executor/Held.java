package dev.reins.engine.executor;

import dev.reins.engine.input.Input;
import java.util.List;

/** An input that is down, and everyone who wants it so. */
public record Held(Input input, List<Claim> claims) {
    /** {@code endsNanos} is when its holder's current pause ends. */
    public record Claim(Holder holder, long sinceNanos, long endsNanos) {
        /** The end of a hold that is a person's own. */
        public static final long UNTIL_LET_GO = Long.MAX_VALUE;
    }
}
