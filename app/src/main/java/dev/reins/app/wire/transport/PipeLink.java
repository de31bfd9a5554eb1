package dev.reins.app.wire.transport;

import dev.reins.app.wire.BulkInput;
import dev.reins.app.wire.PipeAddress;
import dev.reins.platform.windows.pipe.Pipe;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

final class PipeLink implements Link {
    private final Pipe pipe;
    private final InputStream requests = new Requests();

    PipeLink(Pipe pipe) {
        this.pipe = pipe;
    }

    @Override
    public long processId() {
        return pipe.peer().pid();
    }

    @Override
    public Optional<String> executable() {
        return pipe.peer().executable();
    }

    @Override
    public Optional<String> whyNotTheOwner() {
        return pipe.peer().whyNotTheUser();
    }

    @Override
    public InputStream input() {
        return requests;
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        pipe.write(bytes, 0);
    }

    @Override
    public void awaitHangUp() {
        byte[] ignored = new byte[256];
        try {
            while (pipe.read(ignored, 0, ignored.length, 0) >= 0) {
                // Whatever follows the end of the requests is no request.
            }
        } catch (IOException _) {
            // That is a hang-up too.
        }
    }

    @Override
    public void endInput() {
        pipe.stopReading();
    }

    @Override
    public void cut() {
        pipe.stopReading();
        pipe.stopWriting();
    }

    @Override
    public void close() {
        pipe.close();
    }

    private final class Requests extends BulkInput {
        private boolean ended;

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = ended ? -1 : pipe.read(into, offset, length, 0);
            for (int i = 0; i < count; i++) {
                if (into[offset + i] == PipeAddress.END_OF_REQUESTS) {
                    ended = true;
                    return i == 0 ? -1 : i;
                }
            }
            return count;
        }
    }
}
