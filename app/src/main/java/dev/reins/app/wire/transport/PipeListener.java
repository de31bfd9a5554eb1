package dev.reins.app.wire.transport;

import dev.reins.app.store.UserFiles;
import dev.reins.app.wire.PipeAddress;
import dev.reins.platform.windows.pipe.PipeServer;
import dev.reins.platform.windows.process.Offspring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

final class PipeListener implements Listener {
    private final Path address;
    private final PipeServer server;

    PipeListener(Path address) throws IOException {
        this.address = address;
        String name = PipeAddress.newName();
        server = new PipeServer(name);
        try {
            // Whoever waits for the file finds it whole.
            Path draft = Files.writeString(address.resolveSibling(address.getFileName() + ".new"), name);
            UserFiles.moveOver(draft, address);
        } catch (IOException failure) {
            server.close();
            throw failure;
        }
    }

    @Override
    public void watchLaunchedProcesses() throws IOException {
        Offspring.track();
    }

    @Override
    public Link accept() throws IOException {
        return new PipeLink(server.accept());
    }

    @Override
    public void close() throws IOException {
        server.close();
        Files.deleteIfExists(address);
    }
}
