package dev.reins.engine.shared;

import dev.reins.engine.input.InputSet;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The mapped file that outlives the core. Each field is one atomic word, because a lock would die with its holder.
 *
 * <pre>
 *   offset  word                                               written by
 *   0       halt: panics (bits 40-63), raisings, causes (0-7)  anyone; only the core clears
 *   8       heartbeat: a count that grows while there is a target  the core
 *   16      target window, 0 while idle                        the core
 *   24      held inputs, {@link InputSet#WORDS} words                    the core
 * </pre>
 */
public final class SharedState {
    public static final int SIZE_BYTES = 64;

    /** A heartbeat that stands still for this long is a frozen core. */
    public static final long STALL_NANOS = 220_000_000;

    private static final int HALT = 0;
    private static final int HEARTBEAT = 8;
    private static final int TARGET = 16;
    private static final int HELD = 24;
    private static final long CAUSES = 0xFF;
    private static final long ONE_RAISING = CAUSES + 1;
    private static final long ONE_PANIC = 1L << 40;
    private static final VarHandle WORD = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final ByteBuffer memory;

    /** Takes a direct or mapped buffer of {@link #SIZE_BYTES}. */
    public SharedState(ByteBuffer memory) {
        this.memory = memory;
    }

    public static boolean isHalted(long haltWord) {
        return (haltWord & CAUSES) != 0;
    }

    /** Whether anyone raised the flag between two readings of it. */
    public static boolean raisedBetween(long earlierWord, long laterWord) {
        return (earlierWord & ~CAUSES) != (laterWord & ~CAUSES);
    }

    /** Whether a panic was called between two readings, and still stands. */
    public static boolean panickedBetween(long earlierWord, long laterWord) {
        return HaltCause.PANIC.isIn(laterWord) && (earlierWord & -ONE_PANIC) != (laterWord & -ONE_PANIC);
    }

    public void halt(HaltCause cause) {
        long counted = ONE_RAISING + (cause == HaltCause.PANIC ? ONE_PANIC : 0);
        long seen = haltWord();
        while (!WORD.compareAndSet(memory, HALT, seen, (seen | cause.bit()) + counted)) {
            seen = haltWord();
        }
    }

    /** Changes with every halt, even a second one for the same cause. */
    public long haltWord() {
        return read(HALT);
    }

    public boolean isHalted() {
        return isHalted(haltWord());
    }

    /** Clears the flag unless it was raised again since {@code seen}, so that a resume never swallows a panic. */
    public boolean clearHalt(long seen) {
        return WORD.compareAndSet(memory, HALT, seen, seen & ~CAUSES);
    }

    /** Clears one cause, and leaves every other. */
    public void clearCause(HaltCause cause) {
        WORD.getAndBitwiseAnd(memory, HALT, ~(long) cause.bit());
    }

    public void beat() {
        write(HEARTBEAT, heartbeat() + 1);
    }

    public long heartbeat() {
        return read(HEARTBEAT);
    }

    public void setTarget(long window) {
        write(TARGET, window);
    }

    public long target() {
        return read(TARGET);
    }

    public void publishHeld(InputSet held) {
        for (int i = 0; i < InputSet.WORDS; i++) {
            write(HELD + i * Long.BYTES, held.word(i));
        }
    }

    /** Everything that may be down: it can name more than is, and never less. */
    public void readHeld(InputSet into) {
        for (int i = 0; i < InputSet.WORDS; i++) {
            into.setWord(i, read(HELD + i * Long.BYTES));
        }
    }

    private long read(int offset) {
        return (long) WORD.getVolatile(memory, offset);
    }

    private void write(int offset, long value) {
        WORD.setVolatile(memory, offset, value);
    }
}
