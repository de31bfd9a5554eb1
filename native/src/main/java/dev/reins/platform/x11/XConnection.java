package dev.reins.platform.x11;

import com.sun.jna.Pointer;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.jna.LibC;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One connection to an X server. Losing it throws {@link SeatException}, and never ends the process.
 *
 * <p>One thread at a time may read replies, and one may read events. Each is copied into a buffer that the next one
 * reuses, so neither allocates. Any thread may close the connection, which wakes those that wait on it.
 */
public final class XConnection implements AutoCloseable {
    /** Where the server put an extension's requests and events. */
    public record Extension(int opcode, int firstEvent) {}

    private static final Cleaner CLEANER = Cleaner.create();
    private static final int SHUT_BOTH_WAYS = 2;
    private static final int MAX_PROPERTY_WORDS = 16_384;

    private final String name;
    private final long handle;
    private final int root;
    private final int idMask;
    private final Map<String, Integer> atoms = new HashMap<>();
    private ByteBuffer reply = X11.struct(1024);
    private ByteBuffer event = X11.struct(256);
    private volatile boolean closed;

    private XConnection(String name, long handle, int screen) {
        this.name = name;
        this.handle = handle;
        Pointer setup = new Pointer(Xcb.getSetup(handle));
        this.root = rootOf(setup, screen);
        this.idMask = setup.getInt(16);
        // Freed only once no thread can be inside libxcb with it.
        CLEANER.register(this, () -> Xcb.disconnect(handle));
    }

    public static XConnection open(DisplayAddress address) {
        int[] screen = new int[1];
        ByteBuffer auth = address.authority().map(XAuthority::authInfo).orElse(null);
        long handle = Xcb.connectToDisplayWithAuthInfo(address.name(), auth, screen);
        if (Xcb.connectionHasError(handle) != 0) {
            Xcb.disconnect(handle);
            throw new SeatException(
                    "Cannot open the display " + address.name() + ". Check that it runs and admits this user.");
        }
        return new XConnection(address.name(), handle, screen[0]);
    }

    /** The {@code xcb_connection_t *} that requests take. */
    public long handle() {
        return handle;
    }

    public int root() {
        return root;
    }

    public int newId() {
        return Xcb.generateId(handle);
    }

    /** Whether one connection made both. The server gives each a range of ids, and refuses it any other. */
    boolean haveOneMaker(int window, int other) {
        return ((window ^ other) & ~idMask) == 0 && (window & ~idMask) != 0;
    }

    /** Waits for a request's reply, which is good until the next one. Null if the server answered with an error. */
    public @Nullable ByteBuffer reply(int cookie) {
        long pointer = Xcb.waitForReply(handle, cookie, 0);
        if (pointer == 0) {
            throwIfLost();
            return null;
        }
        LibC.memcpy(reply, pointer, X11.EVENT_BYTES);
        reply = takeRest(reply, pointer, X11.EVENT_BYTES + 4 * reply.getInt(4));
        return reply;
    }

    /** As {@link #reply}, for a request that has no reason to fail. */
    public ByteBuffer requireReply(int cookie) {
        ByteBuffer answer = reply(cookie);
        if (answer == null) {
            throw new SeatException("The display " + name + " refused a request that Reins depends on");
        }
        return answer;
    }

    /** Waits for the outcome of a {@code _checked} request that has no reply. */
    public boolean succeeded(int cookie) {
        long error = Xcb.requestCheck(handle, cookie);
        LibC.free(error);
        throwIfLost();
        return error == 0;
    }

    public void flush() {
        if (Xcb.flush(handle) <= 0) {
            throw lost();
        }
    }

    /** Returns once the server has carried out every request so far. */
    public void sync() {
        requireReply(Xcb.getInputFocus(handle));
    }

    /** The next event, good until the one after it. An error for an unchecked request is an event of type 0. */
    public ByteBuffer waitForEvent() {
        ByteBuffer next = takeEvent(Xcb.waitForEvent(handle));
        if (next == null) {
            throw lost();
        }
        return next;
    }

    /** The next event if one has arrived. */
    public @Nullable ByteBuffer pollEvent() {
        return takeEvent(Xcb.pollForEvent(handle));
    }

    /** The next event that came in along with a reply; it makes no system call. */
    public @Nullable ByteBuffer queuedEvent() {
        return takeEvent(Xcb.pollForQueuedEvent(handle));
    }

    public Optional<Extension> extension(String extension) {
        ByteBuffer answer = requireReply(Xcb.queryExtension(handle, extension.length(), extension));
        return answer.get(8) == 0
                ? Optional.empty()
                : Optional.of(new Extension(answer.get(9) & 0xFF, answer.get(10) & 0xFF));
    }

    /** Ask before using an extension: libxcb closes the connection on a request for one that is missing. */
    public Extension requireExtension(String extension) {
        return extension(extension)
                .orElseThrow(() -> new SeatException("The display " + name + " lacks the " + extension + " extension"));
    }

    public int atom(String atom) {
        return atoms.computeIfAbsent(
                atom,
                _ -> requireReply(Xcb.internAtom(handle, 0, atom.length(), atom))
                        .getInt(8));
    }

    /** A property's value; empty if it, or the window, is not there. */
    public byte[] property(int window, String property) {
        ByteBuffer answer = reply(Xcb.getProperty(handle, 0, window, atom(property), 0, 0, MAX_PROPERTY_WORDS));
        if (answer == null) {
            return new byte[0];
        }
        byte[] value = new byte[answer.getInt(16) * (answer.get(1) / Byte.SIZE)];
        answer.get(32, value);
        return value;
    }

    /** Whether a property that lists atoms or windows has this one. */
    public boolean propertyHas(int window, String property, int wanted) {
        IntBuffer words = ByteBuffer.wrap(property(window, property))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        return IntStream.range(0, words.limit()).anyMatch(i -> words.get(i) == wanted);
    }

    /** Replaces the events that this connection hears from a window. False if the window is gone. */
    public boolean selectEvents(int window, int mask) {
        return succeeded(Xcb.changeWindowAttributesChecked(handle, window, X11.CW_EVENT_MASK, new int[] {mask}));
    }

    /** A window that is never shown, to receive messages or to be named in a request. */
    public int createHiddenWindow() {
        int window = newId();
        Xcb.createWindow(handle, 0, window, root, 0, 0, 1, 1, 0, X11.INPUT_ONLY, 0, 0, new int[1]);
        return window;
    }

    public boolean isClosed() {
        return closed;
    }

    /** The server may drop requests that it has not read yet: {@link #sync} first if they matter. */
    @Override
    public void close() {
        closed = true;
        try {
            LibC.shutdown(Xcb.getFileDescriptor(handle), SHUT_BOTH_WAYS);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    private @Nullable ByteBuffer takeEvent(long pointer) {
        if (pointer == 0) {
            throwIfLost();
            return null;
        }
        LibC.memcpy(event, pointer, X11.EVENT_BYTES);
        // libxcb puts four bytes of its own between a generic event's head and its tail.
        int tail = X11.typeOf(event) == X11.GENERIC_EVENT ? 4 + 4 * event.getInt(4) : 0;
        event = takeRest(event, pointer, X11.EVENT_BYTES + tail);
        return event;
    }

    private static ByteBuffer takeRest(ByteBuffer head, long pointer, int bytes) {
        ByteBuffer whole = bytes <= head.capacity() ? head : X11.struct(bytes);
        if (bytes > X11.EVENT_BYTES) {
            LibC.memcpy(whole, pointer, bytes);
        }
        LibC.free(pointer);
        return whole;
    }

    private void throwIfLost() {
        if (Xcb.connectionHasError(handle) != 0) {
            throw lost();
        }
    }

    private SeatException lost() {
        return new SeatException("The connection to the display " + name + (closed ? " is closed" : " was lost"));
    }

    /** Walks the set-up block by hand, because libxcb's iterators are structs passed by value. */
    private static int rootOf(Pointer setup, int screen) {
        long at = 40 + 4L * Math.ceilDiv(setup.getShort(24), 4) + 8L * setup.getByte(29);
        for (int skipped = 0; skipped < screen; skipped++) {
            int depths = setup.getByte(at + 39);
            at += 40;
            for (int depth = 0; depth < depths; depth++) {
                at += 8 + 24L * setup.getShort(at + 2);
            }
        }
        return setup.getInt(at);
    }
}
