package dev.reins.platform.x11.capture;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.FrameSource;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Frames from an X display, over a connection of their own. It opens with the first capture and closes when nobody has
 * wanted one for a while, because a redirected window costs its program a copy of every frame.
 */
public final class X11Frames implements FrameSource {
    private static final Duration LINGER = Duration.ofSeconds(30);
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(3);
    private static final Duration TIDY_EVERY = Duration.ofMillis(250);

    private final DisplayAddress address;
    private final Duration linger;
    private final ReentrantLock lock = new ReentrantLock(true);
    private @Nullable Capturer capturer;
    private volatile @Nullable XConnection connection;
    private volatile long busySinceNanos;
    private volatile boolean closed;

    public X11Frames(DisplayAddress address) {
        this(address, LINGER);
    }

    X11Frames(DisplayAddress address, Duration linger) {
        this.address = address;
        this.linger = linger;
    }

    static Refusal unusable(String cause) {
        return new Refusal(Code.NO_USABLE_FRAME, cause);
    }

    @Override
    public Frame capture(long window, @Nullable Frame spent) {
        if (!lockWithin(ANSWER_WITHIN)) {
            throw unusable("The display does not answer. Try again.");
        }
        try {
            busySinceNanos = System.nanoTime();
            return open().capture(X11.idOf(window), spent);
        } catch (SeatException e) {
            boolean timedOut = System.nanoTime() - busySinceNanos > ANSWER_WITHIN.toNanos();
            disconnect();
            throw unusable(timedOut ? "The display does not answer. Try again." : e.getMessage() + ".");
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        closed = true;
        hangUp();
    }

    boolean isConnected() {
        return connection != null;
    }

    private Capturer open() {
        if (closed) {
            throw unusable("The window's display has been closed.");
        }
        if (capturer == null) {
            XConnection opened = XConnection.open(address);
            connection = opened;
            Thread.ofPlatform().daemon().name("reins-capture").start(() -> lookAfter(opened));
            capturer = new Capturer(opened);
        }
        return capturer;
    }

    /** Reads events between captures, ends an idle connection, and frees a caller from a server that has hung. */
    private void lookAfter(XConnection watched) {
        boolean wanted = true;
        while (wanted) {
            LockSupport.parkNanos(TIDY_EVERY.toNanos());
            if (lockWithin(TIDY_EVERY)) {
                try {
                    wanted = watched.equals(connection) && tidy();
                } finally {
                    lock.unlock();
                }
            } else if (System.nanoTime() - busySinceNanos > ANSWER_WITHIN.toNanos()) {
                watched.close();
            }
        }
    }

    private boolean tidy() {
        try {
            if (!closed && capturer != null && capturer.keepOnlyUsedSince(System.nanoTime() - linger.toNanos())) {
                return true;
            }
        } catch (SeatException e) {
            System.getLogger("dev.reins").log(System.Logger.Level.DEBUG, "Capture lost its display", e);
        }
        disconnect();
        return false;
    }

    private void disconnect() {
        hangUp();
        if (capturer != null) {
            capturer.close();
        }
        capturer = null;
        connection = null;
    }

    private void hangUp() {
        XConnection open = connection;
        if (open != null) {
            open.close();
        }
    }

    private boolean lockWithin(Duration patience) {
        try {
            return lock.tryLock(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
