package dev.reins.app.wire;

import java.io.IOException;
import java.io.InputStream;

/** A stream that reads by the block. */
public abstract class BulkInput extends InputStream {
    @Override
    public abstract int read(byte[] into, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
