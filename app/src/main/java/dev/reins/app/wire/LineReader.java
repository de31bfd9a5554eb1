package dev.reins.app.wire;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines of bytes, and never keeps more of one than the limit. */
public final class LineReader {
    private static final int USUAL_BUFFER_BYTES = 8192;

    private final InputStream in;
    private final int maxLineBytes;
    private byte[] buffer = new byte[USUAL_BUFFER_BYTES];
    private int start;
    private int scanned;
    private int end;
    private boolean skipping;

    /** Thrown as soon as a line passes the limit. The next read begins after that line. */
    public static final class TooLong extends IOException {
        TooLong(int maxLineBytes) {
            super("a line is longer than " + maxLineBytes + " bytes");
        }
    }

    public LineReader(InputStream in, int maxLineBytes) {
        this.in = in;
        this.maxLineBytes = maxLineBytes;
    }

    /** The next line without its line feed, or null at the end. The last line needs none. */
    public byte @Nullable [] next() throws IOException {
        while (true) {
            while (scanned < end && buffer[scanned] != '\n') {
                scanned++;
            }
            boolean isWhole = scanned < end;
            if (skipping) {
                skipping = !isWhole;
                start = isWhole ? ++scanned : scanned;
            } else if (scanned - start > maxLineBytes) {
                skipping = true;
                throw new TooLong(maxLineBytes);
            } else if (isWhole) {
                return take(1);
            }
            if (!isWhole && !fill()) {
                return start == end ? null : take(0);
            }
        }
    }

    private byte[] take(int terminatorBytes) {
        byte[] line = Arrays.copyOfRange(buffer, start, scanned);
        scanned += terminatorBytes;
        start = scanned;
        return line;
    }

    private boolean fill() throws IOException {
        int kept = end - start;
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, kept);
        } else if (kept == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(kept * 2, maxLineBytes + 1));
        }
        start = 0;
        scanned = kept;
        end = kept;
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count >= 0;
    }
}
