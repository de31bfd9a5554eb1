package dev.reins.app.wire.transport;

import dev.reins.platform.jna.LibC;
import dev.reins.platform.unix.HangUp;
import dev.reins.platform.unix.UnixPeer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.newsclub.net.unix.AFUNIXSocket;
import org.newsclub.net.unix.AFUNIXSocketCredentials;
import org.newsclub.net.unix.FileDescriptorCast;

final class UnixLink implements Link {
    private static final int SHUT_READ = 0;
    private static final int SHUT_BOTH = 2;

    private final AFUNIXSocket socket;
    private final int descriptor;
    private final UnixPeer peer;
    private final InputStream input;
    private final OutputStream output;
    private boolean closed;

    UnixLink(AFUNIXSocket socket) throws IOException {
        this.socket = socket;
        descriptor = FileDescriptorCast.using(socket.getFileDescriptor()).as(Integer.class);
        AFUNIXSocketCredentials credentials = socket.getPeerCredentials();
        peer = new UnixPeer(credentials.getPid(), credentials.getUid());
        input = socket.getInputStream();
        output = socket.getOutputStream();
    }

    @Override
    public long processId() {
        return peer.pid();
    }

    @Override
    public Optional<String> executable() {
        return peer.executable();
    }

    @Override
    public Optional<String> whyNotTheOwner() {
        return peer.whyNotTheUser();
    }

    @Override
    public InputStream input() {
        return input;
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        output.write(bytes);
    }

    @Override
    public void awaitHangUp() {
        HangUp.await(descriptor);
    }

    @Override
    public void endInput() {
        shutDown(SHUT_READ);
    }

    @Override
    public void cut() {
        shutDown(SHUT_BOTH);
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        socket.close();
    }

    /** Once closed, the number may be another connection's. */
    private synchronized void shutDown(int how) {
        if (!closed) {
            LibC.shutdown(descriptor, how);
        }
    }
}
