package dev.reins.app.wire.transport;

import dev.reins.platform.Platform;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** An address that only this user can connect to. */
public interface Listener extends Closeable {
    /** Replaces whatever a dead engine left at the address, so the caller must hold the instance's lock. */
    static Listener at(Path address) throws IOException {
        return Platform.isWindows() ? new PipeListener(address) : new UnixListener(address);
    }

    /** Makes sure that {@link Link#whyNotTheOwner} will know what this process launches from now on. */
    void watchLaunchedProcesses() throws IOException;

    Link accept() throws IOException;
}
