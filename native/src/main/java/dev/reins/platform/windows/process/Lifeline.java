package dev.reins.platform.windows.process;

import com.sun.jna.WString;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.windows.api.Kernel32;
import java.nio.ByteBuffer;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * A mutex that Windows hands on, as abandoned, when the thread that holds it ends. Threads end before a dead process's
 * memory is freed. The shared memory holds the mutex's name.
 */
public final class Lifeline {
    private Lifeline() {}

    /** Returns once a thread of its own holds the mutex. Running the result lets go. */
    public static Runnable hold(ByteBuffer shared) {
        UUID name = UUID.randomUUID();
        shared.putLong(0, name.getMostSignificantBits()).putLong(8, name.getLeastSignificantBits());
        CompletableFuture<Long> held = new CompletableFuture<>();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Thread.ofPlatform().daemon().name("reins-lifeline").start(() -> {
            long mutex = Kernel32.createMutexW(0, true, nameIn(shared));
            held.complete(mutex);
            closed.join();
            Kernel32.closeHandle(mutex);
        });
        if (held.join() == 0) {
            closed.complete(null);
            throw new SeatException("Cannot make the mutex by which the guardian follows Reins.");
        }
        return () -> closed.complete(null);
    }

    public static void awaitCut(ByteBuffer shared) {
        // The name goes with the last handle, so a mutex that cannot be opened has no holder.
        long mutex = Kernel32.openMutexW(Kernel32.SYNCHRONIZE, false, nameIn(shared));
        if (mutex != 0) {
            Kernel32.waitForSingleObject(mutex, Kernel32.INFINITE);
            Kernel32.closeHandle(mutex);
        }
    }

    private static WString nameIn(ByteBuffer shared) {
        return new WString("Local\\reins-lifeline-" + new UUID(shared.getLong(0), shared.getLong(8)));
    }
}
