package dev.reins.app.guard;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.shared.SharedState;
import dev.reins.platform.Platform;
import dev.reins.platform.shared.SharedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shared file, and a guardian that is kept running beside it. Every seat is opened through it. */
public final class Guard implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Guard.class.getName());
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Duration POLL = Duration.ofMillis(2);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(5);

    /** Told on the guard's own thread. */
    public interface Listener {
        /** True once a guardian stands by on every open seat; false when that one is lost. */
        void guardianChanged(boolean alive);
    }

    private final Platform platform;
    private final Path directory;
    private final List<ChordName> panicKeys;
    private final SharedFile file;
    private final Platform.Running lifeline;
    private long lastSerial;
    private @Nullable GuardianProcess guardian;
    private volatile boolean alive;
    private volatile boolean closed;

    private Guard(Platform platform, Path directory, List<ChordName> panicKeys) throws IOException {
        this.platform = platform;
        this.directory = directory;
        this.panicKeys = panicKeys;
        SharedFile.open(directory).ifPresent(Panic::releaseLeftovers);
        file = SharedFile.create(directory);
        lifeline = platform.holdLifeline(file.lifeline());
    }

    /** Call it while holding the instance's lock: it first releases whatever an earlier core left down. */
    public static Guard open(Path runtimeDirectory, List<ChordName> panicKeys) {
        try {
            return new Guard(Platform.current(), runtimeDirectory, panicKeys);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot make the guardian's file in " + runtimeDirectory, e);
        }
    }

    public SharedState state() {
        return file.state();
    }

    /** Starts the guardian, and another whenever one is lost. It returns at once. */
    public void start(Listener listener) {
        Thread.ofPlatform().daemon().name("reins-guard").start(() -> keepRunning(listener));
    }

    /** The guardian's pid, while one stands by. */
    public synchronized OptionalLong guardianPid() {
        return alive && guardian != null ? OptionalLong.of(guardian.pid()) : OptionalLong.empty();
    }

    /** Opens a seat on which the guardian hears the panic keys, and releases once it has a watched window. */
    public Seat openSeat(DisplayAddress address) {
        Seat seat = platform.openSeat(address);
        int slot = claimSlot(address);
        if (slot < 0) {
            seat.close();
            throw new SeatException("Reins guards " + SharedFile.SLOTS + " displays at most. Close a game first.");
        }
        Seat guarded = new GuardedSeat(seat, file, slot);
        // A guardian that is still starting is not announced until it has answered for this seat as well.
        if (alive && !(await(() -> !alive || isAnswered(slot)) && file.answer(slot) != -file.serial(slot))) {
            guarded.close();
            throw new SeatException("The guardian cannot watch the display " + address.name() + ". See the log.");
        }
        return guarded;
    }

    /** Has the guardian release whatever is still published, and end. */
    @Override
    public void close() {
        GuardianProcess last;
        synchronized (this) {
            closed = true;
            alive = false;
            last = guardian;
        }
        lifeline.close();
        if (last != null) {
            last.dismiss();
        }
        Panic.releaseLeftovers(file);
    }

    private synchronized int claimSlot(DisplayAddress address) {
        for (int slot = 0; slot < SharedFile.SLOTS; slot++) {
            if (file.serial(slot) == 0) {
                file.fill(slot, ++lastSerial, address);
                return slot;
            }
        }
        return -1;
    }

    private void keepRunning(Listener listener) {
        Duration retry = POLL;
        while (!closed) {
            boolean served = false;
            try {
                served = runOne(listener);
            } catch (IOException e) {
                LOG.log(System.Logger.Level.ERROR, "Cannot start the guardian", e);
            }
            retry = served ? POLL : Collections.min(List.of(retry.multipliedBy(8), LONGEST_RETRY));
            LockSupport.parkNanos(retry.toNanos());
        }
    }

    /** Returns, once the guardian is gone, whether it ever stood by. */
    private boolean runOne(Listener listener) throws IOException {
        GuardianProcess process = launch();
        if (process == null) {
            return false;
        }
        boolean stoodBy = await(() -> !process.isAlive() || announce()) && alive;
        if (stoodBy) {
            listener.guardianChanged(true);
            process.awaitLoss(file::pulse);
            alive = false;
        }
        if (!closed) {
            if (stoodBy) {
                listener.guardianChanged(false);
            }
            process.kill();
            LOG.log(
                    System.Logger.Level.WARNING,
                    stoodBy ? "The guardian was lost; starting another" : "The guardian did not start; trying again");
        }
        return stoodBy;
    }

    private synchronized @Nullable GuardianProcess launch() throws IOException {
        if (closed) {
            return null;
        }
        file.setPulse(0);
        for (int slot = 0; slot < SharedFile.SLOTS; slot++) {
            file.setAnswer(slot, 0);
        }
        guardian = GuardianProcess.start(directory, panicKeys);
        return guardian;
    }

    private synchronized boolean announce() {
        alive = !closed
                && file.pulse() != 0
                && IntStream.range(0, SharedFile.SLOTS).allMatch(this::isAnswered);
        return alive;
    }

    private boolean isAnswered(int slot) {
        return file.serial(slot) == 0 || Math.abs(file.answer(slot)) == file.serial(slot);
    }

    private static boolean await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return true;
    }
}
