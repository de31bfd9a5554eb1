package dev.reins.app.wire.client;

import dev.reins.app.wire.PipeAddress;
import dev.reins.platform.windows.pipe.Pipe;
import java.io.IOException;
import java.nio.file.Path;

final class PipeClientSocket extends ClientSocket {
    private final Pipe pipe;

    PipeClientSocket(Path path, long patienceMillis) throws IOException {
        pipe = Pipe.connect(PipeAddress.nameIn(path), patienceMillis);
    }

    @Override
    void write(byte[] bytes) throws IOException {
        pipe.write(bytes, patienceMillis());
    }

    @Override
    boolean isReadable() {
        return pipe.isReadable();
    }

    @Override
    void finishWriting() throws IOException {
        write(new byte[] {PipeAddress.END_OF_REQUESTS});
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return pipe.read(into, offset, length, patienceMillis());
    }

    @Override
    public void close() {
        pipe.close();
    }
}
