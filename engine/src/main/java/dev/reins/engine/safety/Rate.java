package dev.reins.engine.safety;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;

/** So many a second, with a burst of one second's worth. For one thread. */
public final class Rate {
    private static final long SECOND = 1_000_000_000;

    private final String what;
    private final int perSecond;
    /** When all that was taken will have been earned back. */
    private long paidOffNanos = Long.MIN_VALUE;

    public Rate(String what, int perSecond) {
        this.what = what;
        this.perSecond = perSecond;
    }

    /** For trying out a plan without spending anything. */
    public Rate copy() {
        Rate copy = new Rate(what, perSecond);
        copy.paidOffNanos = paidOffNanos;
        return copy;
    }

    public void require(int count, long nowNanos) {
        long earlyNanos = Math.max(paidOffNanos, nowNanos) + Math.min(cost(count), SECOND) - nowNanos - SECOND;
        if (count > 0 && earlyNanos > 0) {
            throw new Refusal(
                    Code.RATE_LIMITED,
                    "All agents together may send " + perSecond + " " + what + " a second. Try again in "
                            + Math.ceilDiv(earlyNanos, 1_000_000) + " ms.");
        }
    }

    public void take(int count, long nowNanos) {
        paidOffNanos = Math.max(paidOffNanos, nowNanos) + cost(count);
    }

    private long cost(int count) {
        return count * (SECOND / perSecond);
    }
}
