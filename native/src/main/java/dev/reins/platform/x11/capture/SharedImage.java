package dev.reins.platform.x11.capture;

import com.sun.jna.Pointer;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import java.nio.IntBuffer;

/** Memory that the server writes pictures into. It is an anonymous file, so no crash can leave it behind. */
final class SharedImage implements AutoCloseable {
    private static final int ALL_PLANES = -1;
    private static final int CLOSE_ON_EXEC = 1;
    private static final int READ_WRITE = 3;
    private static final int SHARED = 1;
    private static final int PIXELS_IN_CACHE = 4096;

    private final XConnection x;
    private final int segment;
    private final long address;
    private final long bytes;
    private final IntBuffer pixels;

    SharedImage(XConnection x, int capacity) {
        this.x = x;
        bytes = (long) capacity * Integer.BYTES;
        int file = Posix.memfdCreate("reins-frame", CLOSE_ON_EXEC);
        address = Posix.ftruncate(file, bytes) == 0 ? Posix.mmap(0, bytes, READ_WRITE, SHARED, file, 0) : -1;
        if (address == -1) {
            Posix.close(file);
            throw new SeatException("There is no memory for a frame of " + capacity + " pixels");
        }
        pixels = new Pointer(address).getByteBuffer(0, bytes).asIntBuffer();
        segment = x.newId();
        // libxcb closes the file once it has sent it.
        Shm.attachFd(x.handle(), segment, file, 0);
    }

    int capacity() {
        return pixels.capacity();
    }

    /** False if the drawable is gone, or has no such area. */
    boolean fetch(int drawable, Rect area) {
        int cookie = Shm.getImage(
                x.handle(),
                drawable,
                area.x(),
                area.y(),
                area.width(),
                area.height(),
                ALL_PLANES,
                X11.Z_PIXMAP,
                segment,
                0);
        return x.reply(cookie) != null;
    }

    /** Copies what was fetched. The server leaves anything in the byte that a frame uses for alpha. */
    void copyTo(int[] frame) {
        for (int start = 0; start < frame.length; start += PIXELS_IN_CACHE) {
            int end = Math.min(frame.length, start + PIXELS_IN_CACHE);
            pixels.get(start, frame, start, end - start);
            makeOpaque(frame, start, end);
        }
    }

    /** Copies what was fetched onto a part of a frame. */
    void copyTo(Frame frame, Rect part) {
        for (int row = 0; row < part.height(); row++) {
            int start = (part.y() + row) * frame.width() + part.x();
            pixels.get(row * part.width(), frame.pixels(), start, part.width());
            makeOpaque(frame.pixels(), start, start + part.width());
        }
    }

    @Override
    public void close() {
        Shm.detach(x.handle(), segment);
        Posix.munmap(address, bytes);
    }

    private static void makeOpaque(int[] frame, int start, int end) {
        for (int i = start; i < end; i++) {
            frame[i] |= Frame.OPAQUE;
        }
    }

    private static final class Shm {
        static {
            Libraries.bind(Shm.class, "libxcb-shm.so.0", "xcb_shm_");
        }

        static native int attachFd(long c, int segment, int file, int readOnly);

        static native int detach(long c, int segment);

        static native int getImage(
                long c,
                int drawable,
                int x,
                int y,
                int width,
                int height,
                int planes,
                int format,
                int segment,
                int offset);
    }

    private static final class Posix {
        static {
            Libraries.bind(Posix.class, "libc.so.6", "");
        }

        static native int memfdCreate(String name, int flags);

        static native int ftruncate(int file, long bytes);

        static native long mmap(long address, long bytes, int protection, int flags, int file, long offset);

        static native int munmap(long address, long bytes);

        static native int close(int file);
    }
}
