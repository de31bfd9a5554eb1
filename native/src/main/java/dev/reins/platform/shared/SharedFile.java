package dev.reins.platform.shared;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.shared.SharedState;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * An instance's mapped file. It outlives both processes, and says enough to release what they left.
 *
 * <pre>
 *   offset  what                                                    written by
 *   0       {@link SharedState}
 *   64      the lifeline, which the platform lays out               the core
 *   128     format version                                          the core
 *   136     the core's pid; at 144, its start time                  the core
 *   152     the guardian's pulse: a count that grows while it runs  the guardian
 *   160     the slot of the seat that input goes to                 the core
 *   256     8 slots of 4096 bytes, each for a seat:
 *     +0    a serial number, 0 while the slot is free               the core
 *     +8    that number once guarded, or its negative on failure    the guardian
 *     +16   the display's name and cookie file, each length first   the core
 * </pre>
 */
public final class SharedFile {
    public static final int SLOTS = 8;

    public static final String NAME = "reins.shared";
    private static final long FORMAT = 1;
    private static final int LIFELINE = 64;
    private static final int VERSION = 128;
    private static final int CORE_PID = 136;
    private static final int CORE_START = 144;
    private static final int PULSE = 152;
    private static final int CURRENT_SLOT = 160;
    private static final int FIRST_SLOT = 256;
    private static final int SLOT_BYTES = 4096;
    private static final int ANSWER = 8;
    private static final int ADDRESS = 16;
    private static final int SIZE_BYTES = FIRST_SLOT + SLOTS * SLOT_BYTES;
    private static final VarHandle WORD = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final ByteBuffer memory;
    private final SharedState state;

    private SharedFile(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            memory = channel.map(FileChannel.MapMode.READ_WRITE, 0, SIZE_BYTES);
        }
        state = new SharedState(memory.slice(0, SharedState.SIZE_BYTES));
    }

    /** Makes the file for this process as the core. It is a new one, so an earlier guardian cannot touch it. */
    public static SharedFile create(Path directory) throws IOException {
        // A temporary file is the user's alone from the start.
        Path fresh = Files.createTempFile(directory, NAME, null);
        SharedFile file = new SharedFile(fresh);
        file.write(VERSION, FORMAT);
        file.write(CORE_PID, ProcessHandle.current().pid());
        file.write(CORE_START, startOf(ProcessHandle.current()));
        setAside(directory);
        Files.move(fresh, directory.resolve(NAME), StandardCopyOption.ATOMIC_MOVE);
        return file;
    }

    /** Windows lets a mapped file be renamed, but not replaced or deleted, and Java cannot say when it unmaps one. */
    private static void setAside(Path directory) throws IOException {
        if (Files.exists(directory.resolve(NAME))) {
            Files.move(directory.resolve(NAME), directory.resolve(NAME + "-" + UUID.randomUUID() + ".old"));
        }
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(directory, NAME + "-*.old")) {
            for (Path file : earlier) {
                try {
                    Files.delete(file);
                } catch (IOException _) {
                    // It is still mapped, and a later start removes it.
                }
            }
        }
    }

    /** Empty if there is none, or none that this release can read. */
    public static Optional<SharedFile> open(Path directory) throws IOException {
        try {
            Path path = directory.resolve(NAME);
            return Files.size(path) == SIZE_BYTES
                    ? Optional.of(new SharedFile(path)).filter(file -> file.read(VERSION) == FORMAT)
                    : Optional.empty();
        } catch (NoSuchFileException _) {
            return Optional.empty();
        }
    }

    public SharedState state() {
        return state;
    }

    public ByteBuffer lifeline() {
        return memory.slice(LIFELINE, VERSION - LIFELINE);
    }

    public long corePid() {
        return read(CORE_PID);
    }

    /** A frozen core counts; another process that has since been given its pid does not. */
    public boolean coreIsRunning() {
        // Each process works start times out from the time of boot, which moves when the clock is set.
        return corePid() != 0
                && ProcessHandle.of(corePid())
                        .filter(core -> Math.abs(startOf(core) - read(CORE_START)) < 60_000)
                        .isPresent();
    }

    /** For whoever has released the last of a dead core's input, so that nobody does so again. */
    public void retire() {
        state.publishHeld(new InputSet());
        state.setTarget(0);
        write(CORE_PID, 0);
    }

    public long pulse() {
        return read(PULSE);
    }

    public void setPulse(long count) {
        write(PULSE, count);
    }

    public int currentSlot() {
        return (int) read(CURRENT_SLOT);
    }

    public void setCurrentSlot(int slot) {
        write(CURRENT_SLOT, slot);
    }

    public long serial(int slot) {
        return read(offsetOf(slot));
    }

    public void fill(int slot, long serial, DisplayAddress address) {
        ByteBuffer text = addressBytes(slot);
        for (String part :
                List.of(address.name(), address.authority().map(Path::toString).orElse(""))) {
            byte[] bytes = part.getBytes(StandardCharsets.UTF_8);
            text.putInt(bytes.length).put(bytes);
        }
        write(offsetOf(slot), serial);
    }

    public void free(int slot) {
        write(offsetOf(slot), 0);
    }

    public DisplayAddress address(int slot) {
        ByteBuffer text = addressBytes(slot);
        return new DisplayAddress(
                nextString(text),
                Optional.of(nextString(text)).filter(path -> !path.isEmpty()).map(Path::of));
    }

    public long answer(int slot) {
        return read(offsetOf(slot) + ANSWER);
    }

    public void setAnswer(int slot, long answer) {
        write(offsetOf(slot) + ANSWER, answer);
    }

    private ByteBuffer addressBytes(int slot) {
        return memory.slice(offsetOf(slot) + ADDRESS, SLOT_BYTES - ADDRESS);
    }

    private static String nextString(ByteBuffer text) {
        byte[] bytes = new byte[text.getInt()];
        text.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static int offsetOf(int slot) {
        return FIRST_SLOT + slot * SLOT_BYTES;
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }

    private long read(int offset) {
        return (long) WORD.getVolatile(memory, offset);
    }

    private void write(int offset, long value) {
        WORD.setVolatile(memory, offset, value);
    }
}
