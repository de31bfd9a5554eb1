package dev.reins.app.wire.transport;

import dev.reins.platform.unix.SocketHandle;
import dev.reins.platform.unix.UnixPeer;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.newsclub.net.unix.AFUNIXSocket;
import org.newsclub.net.unix.AFUNIXSocketCredentials;
import org.newsclub.net.unix.FileDescriptorCast;

final class UnixLink implements Link {

    private final AFUNIXSocket socket;

    private final UnixPeer peer;
    private final InputStream input;
    /** The library closes its descriptor on any error, under the other thread's feet, so only reads go through it. */
    private final SocketHandle handle;

    UnixLink(AFUNIXSocket socket) throws IOException {
        this.socket = socket;

        AFUNIXSocketCredentials credentials = socket.getPeerCredentials();
        peer = new UnixPeer(credentials.getPid(), credentials.getUid());
        input = socket.getInputStream();
        handle = new SocketHandle(
                FileDescriptorCast.using(socket.getFileDescriptor()).as(Integer.class));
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
        handle.send(bytes);
    }

    @Override
    public void awaitHangUp() {
        handle.awaitHangUp();
    }

    @Override
    public void endInput() {
        handle.shutReading();
    }

    @Override
    public void cut() {
        handle.shutBoth();
    }

    @Override
    public void close() throws IOException {
        handle.close();
        socket.close();
    }
}
