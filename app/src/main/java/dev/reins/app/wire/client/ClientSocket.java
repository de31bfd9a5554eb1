package dev.reins.app.wire.client;

import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/**
 * A client's end of a connection, with time-outs. It is the JDK's own socket, which needs no native library unpacked
 * and so starts quickly. One thread may write while another reads.
 */
final class ClientSocket extends InputStream {
    private final SocketChannel channel;
    private final Selector readable;
    private final Selector writable;
    private volatile long patienceMillis;

    ClientSocket(Path path, long patienceMillis) throws IOException {
        this.patienceMillis = patienceMillis;
        channel = SocketChannel.open(UnixDomainSocketAddress.of(path));
        channel.configureBlocking(false);
        readable = Selector.open();
        writable = Selector.open();
        channel.register(readable, SelectionKey.OP_READ);
        channel.register(writable, SelectionKey.OP_WRITE);
    }

    /** How long a read or a write may make no progress; 0 is for ever. */
    void setPatience(long millis) {
        patienceMillis = millis;
    }

    void write(byte[] bytes) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        channel.write(rest);
        while (rest.hasRemaining()) {
            await(writable);
            channel.write(rest);
        }
    }

    boolean isReadable() throws IOException {
        return readable.selectNow(_ -> {}) > 0;
    }

    void finishWriting() throws IOException {
        channel.shutdownOutput();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        await(readable);
        return channel.read(ByteBuffer.wrap(into, offset, length));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public void close() throws IOException {
        readable.close();
        writable.close();
        channel.close();
    }

    private void await(Selector selector) throws IOException {
        try {
            if (selector.select(_ -> {}, patienceMillis) == 0) {
                throw new SocketTimeoutException(Thread.currentThread().isInterrupted() ? "interrupted" : "timed out");
            }
        } catch (ClosedSelectorException closed) {
            throw new IOException("the connection was closed", closed);
        }
    }
}
