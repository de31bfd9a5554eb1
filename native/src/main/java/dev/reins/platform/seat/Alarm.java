package dev.reins.platform.seat;

/** Lets one thread sleep for a precise time, and any other cut that short. */
public interface Alarm extends AutoCloseable {
    /** It may return early, and does so at once if it was woken since it last returned. */
    void sleep(long nanos);

    void wake();

    /** For the thread that sleeps. Waking stays harmless. */
    @Override
    void close();
}
