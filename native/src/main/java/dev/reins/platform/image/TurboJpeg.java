package dev.reins.platform.image;

import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.NativeLongByReference;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.jna.Libraries;
import org.jspecify.annotations.Nullable;

/** A JPEG coder with buffers that it keeps, since JNA would copy a Java array in and out again. For one thread. */
final class TurboJpeg {
    /** {@code TJPF_BGRA}: the bytes of an ARGB int on a little-endian machine. */
    private static final int BGRA = 8;

    private static final int CHROMA_420 = 2;
    private static final int QUALITY = 80;
    private static final int NO_REALLOC = 1024;

    /** A buffer this many times too large, as after one picture at 4K, is given back. */
    private static final int MOST_SPARE = 8;

    private final NativeLongByReference size = new NativeLongByReference();
    private @Nullable Memory raw;
    private @Nullable Memory packed;

    byte[] compress(Frame frame) {
        raw = fitting(raw, (long) frame.pixels().length * Integer.BYTES);
        Memory from = raw;
        packed = fitting(
                packed, Tj.bufSize(frame.width(), frame.height(), CHROMA_420).longValue());
        Memory to = packed;
        from.write(0, frame.pixels(), 0, frame.pixels().length);
        long[] destination = {Pointer.nativeValue(to)};
        size.setValue(new NativeLong(to.size()));
        long handle = Tj.initCompress();
        try {
            check(
                    handle,
                    Tj.compress2(
                            handle,
                            from,
                            frame.width(),
                            0,
                            frame.height(),
                            BGRA,
                            destination,
                            size.getPointer(),
                            CHROMA_420,
                            QUALITY,
                            NO_REALLOC));
            return to.getByteArray(0, size.getValue().intValue());
        } finally {
            Tj.destroy(handle);
        }
    }

    Frame decompress(byte[] jpeg, long capturedNanos) {
        NativeLong length = new NativeLong(jpeg.length);
        int[] width = new int[1];
        int[] height = new int[1];
        long handle = Tj.initDecompress();
        try {
            check(handle, Tj.decompressHeader3(handle, jpeg, length, width, height, new int[1], new int[1]));
            int count = width[0] * height[0];
            raw = fitting(raw, (long) count * Integer.BYTES);
            Memory to = raw;
            check(handle, Tj.decompress2(handle, jpeg, length, to, width[0], 0, height[0], BGRA, 0));
            return new Frame(width[0], height[0], to.getIntArray(0, count), capturedNanos);
        } finally {
            Tj.destroy(handle);
        }
    }

    private static Memory fitting(@Nullable Memory memory, long bytes) {
        if (memory != null && memory.size() >= bytes && memory.size() <= MOST_SPARE * bytes) {
            return memory;
        }
        if (memory != null) {
            memory.close();
        }
        return new Memory(bytes);
    }

    private static void check(long handle, int status) {
        if (status != 0) {
            throw new IllegalStateException("libjpeg-turbo failed: " + Tj.getErrorStr2(handle));
        }
    }

    private static final class Tj {
        static {
            Libraries.bindCamelCase(Tj.class, Libraries.named("libturbojpeg.so.0", "turbojpeg"), "tj");
        }

        static native long initCompress();

        static native long initDecompress();

        static native int destroy(long handle);

        static native String getErrorStr2(long handle);

        static native NativeLong bufSize(int width, int height, int chroma);

        static native int compress2(
                long handle,
                Pointer pixels,
                int width,
                int pitch,
                int height,
                int format,
                long[] jpeg,
                Pointer size,
                int chroma,
                int quality,
                int flags);

        static native int decompressHeader3(
                long handle, byte[] jpeg, NativeLong size, int[] width, int[] height, int[] chroma, int[] colours);

        static native int decompress2(
                long handle,
                byte[] jpeg,
                NativeLong size,
                Pointer pixels,
                int width,
                int pitch,
                int height,
                int format,
                int flags);
    }
}
