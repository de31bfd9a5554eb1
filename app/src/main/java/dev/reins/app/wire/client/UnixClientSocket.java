package dev.reins.app.wire.client;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** The JDK's own socket, which needs no native library unpacked and so starts quickly. */
final class UnixClientSocket extends ClientSocket {
    private final SocketChannel channel;
    private final Selector readable;
    private final Selector writable;

    UnixClientSocket(Path path) throws IOException {
        channel = SocketChannel.open(UnixDomainSocketAddress.of(path));
        channel.configureBlocking(false);
        readable = Selector.open();
        writable = Selector.open();
        channel.register(readable, SelectionKey.OP_READ);
        channel.register(writable, SelectionKey.OP_WRITE);
    }

    /** Java's first such socket loads the security providers. */
    static void openOneUnused() {
        try {
            SocketChannel.open(StandardProtocolFamily.UNIX).close();
        } catch (IOException _) {
            // The real connection meets the same failure, and reports it.
        }
    }

    @Override
    void write(byte[] bytes) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        channel.write(rest);
        while (rest.hasRemaining()) {
            await(writable);
            channel.write(rest);
        }
    }

    @Override
    boolean isReadable() throws IOException {
        return readable.selectNow(_ -> {}) > 0;
    }

    @Override
    void finishWriting() throws IOException {
        channel.shutdownOutput();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        await(readable);
        return channel.read(ByteBuffer.wrap(into, offset, length));
    }

    @Override
    public void close() throws IOException {
        readable.close();
        writable.close();
        channel.close();
    }

    private void await(Selector selector) throws IOException {
        try {
            if (selector.select(_ -> {}, patienceMillis()) == 0) {
                throw new SocketTimeoutException(Thread.currentThread().isInterrupted() ? "interrupted" : "timed out");
            }
        } catch (ClosedSelectorException closed) {
            throw new IOException("the connection was closed", closed);
        }
    }
}
