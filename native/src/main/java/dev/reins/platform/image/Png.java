package dev.reins.platform.image;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Writes PNG with one fixed filter and libdeflate's quickest level. ImageIO and libpng spend most of their time in zlib. */
final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte FILTER_UP = 2;
    private static final byte TRUE_COLOUR = 2;
    private static final int QUICKEST = 1;
    private static final int CHUNK_OVERHEAD = 12;

    private Png() {}

    static byte[] encode(Frame frame) {
        byte[] header = ByteBuffer.allocate(13)
                .putInt(frame.width())
                .putInt(frame.height())
                .put((byte) Byte.SIZE)
                .put(TRUE_COLOUR)
                .array();
        byte[] data = compressedRows(frame);
        ByteBuffer file = ByteBuffer.allocate(Long.BYTES + 3 * CHUNK_OVERHEAD + header.length + data.length);
        file.putLong(SIGNATURE);
        putChunk(file, "IHDR", header);
        putChunk(file, "IDAT", data);
        putChunk(file, "IEND", new byte[0]);
        return file.array();
    }

    private static byte[] compressedRows(Frame frame) {
        byte[] row = new byte[1 + 3 * frame.width()];
        long bytes = (long) row.length * frame.height();
        long compressor = Deflate.allocCompressor(QUICKEST);
        try (Memory rows = new Memory(bytes);
                Memory packed = new Memory(Deflate.zlibCompressBound(compressor, bytes))) {
            for (int y = 0; y < frame.height(); y++) {
                filter(frame, y, row);
                rows.write((long) y * row.length, row, 0, row.length);
            }
            return packed.getByteArray(0, (int) Deflate.zlibCompress(compressor, rows, bytes, packed, packed.size()));
        } finally {
            Deflate.freeCompressor(compressor);
        }
    }

    private static void filter(Frame frame, int y, byte[] row) {
        int[] pixels = frame.pixels();
        int width = frame.width();
        row[0] = FILTER_UP;
        for (int i = y * width, at = 1; at < row.length; i++, at += 3) {
            int pixel = pixels[i];
            int above = y == 0 ? 0 : pixels[i - width];
            row[at] = (byte) ((pixel >> 16) - (above >> 16));
            row[at + 1] = (byte) ((pixel >> 8) - (above >> 8));
            row[at + 2] = (byte) (pixel - above);
        }
    }

    private static void putChunk(ByteBuffer file, String type, byte[] data) {
        int start = file.putInt(data.length).position();
        file.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 check = new CRC32();
        check.update(file.slice(start, file.position() - start));
        file.putInt((int) check.getValue());
    }

    private static final class Deflate {
        static {
            Libraries.bind(Deflate.class, Libraries.named("libdeflate.so.0", "deflate"), "libdeflate_");
        }

        static native long allocCompressor(int level);

        static native void freeCompressor(long compressor);

        static native long zlibCompressBound(long compressor, long bytes);

        static native long zlibCompress(long compressor, Pointer from, long bytes, Pointer to, long room);
    }
}
