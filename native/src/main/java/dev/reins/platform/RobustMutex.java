package dev.reins.platform;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;

/**
 * A mutex in shared memory that the kernel hands on when its holder dies. It does so before it frees the dead
 * process's memory, whereas pipes close, and parents are told, only after: tens of milliseconds later for a JVM.
 */
final class RobustMutex {
    private static final int PROCESS_SHARED = 1;
    private static final int ROBUST = 1;

    static {
        Libraries.bind(RobustMutex.class, "libpthread.so.0", "pthread_");
    }

    private RobustMutex() {}

    /** Returns once a thread of its own holds the mutex. */
    static Platform.Running hold(ByteBuffer mutex) {
        ByteBuffer attributes = ByteBuffer.allocateDirect(Long.BYTES);
        mutexattrInit(attributes);
        mutexattrSetpshared(attributes, PROCESS_SHARED);
        mutexattrSetrobust(attributes, ROBUST);
        mutexInit(mutex, attributes);
        CompletableFuture<Void> held = new CompletableFuture<>();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Thread.ofPlatform().daemon().name("reins-lifeline").start(() -> {
            mutexLock(mutex);
            held.complete(null);
            closed.join();
            mutexUnlock(mutex);
        });
        held.join();
        return () -> closed.complete(null);
    }

    static void awaitRelease(ByteBuffer mutex) {
        mutexLock(mutex);
    }

    private static native int mutexattrInit(ByteBuffer attributes);

    private static native int mutexattrSetpshared(ByteBuffer attributes, int shared);

    private static native int mutexattrSetrobust(ByteBuffer attributes, int robust);

    private static native int mutexInit(ByteBuffer mutex, ByteBuffer attributes);

    private static native int mutexLock(ByteBuffer mutex);

    private static native int mutexUnlock(ByteBuffer mutex);
}
