package dev.reins.app.wire.server;

import dev.reins.app.command.Failure;
import dev.reins.app.instance.Instance;
import dev.reins.app.wire.transport.Listener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An instance's agent socket, and its owner socket if that was asked for. */
public final class Sockets implements AutoCloseable {
    private final List<Server> servers = new ArrayList<>();

    private Sockets() {}

    /** Call this while holding the instance's lock, and before launching any program that must not pass as the owner. */
    public static Sockets open(Instance instance, boolean withOwnerSocket, Services services) {
        Sockets sockets = new Sockets();
        Dispatcher dispatcher = new Dispatcher(services);
        try {
            // The agent socket comes last, so that whoever waits for it finds both.
            if (withOwnerSocket) {
                Listener owners = Listener.at(instance.ownerSocket());
                sockets.servers.add(new Server(owners, true, dispatcher));
                owners.watchLaunchedProcesses();
            } else {
                Files.deleteIfExists(instance.ownerSocket());
            }
            sockets.servers.add(new Server(Listener.at(instance.agentSocket()), false, dispatcher));
            return sockets;
        } catch (IOException failure) {
            sockets.close();
            throw Failure.refused(
                    "Cannot open the sockets in " + instance.runtimeDirectory() + ": " + failure.getMessage() + ".",
                    failure);
        }
    }

    /** One agent socket, at a path in a private directory. */
    public static Sockets forAgentsAt(Path path, Services services) {
        try {
            Sockets sockets = new Sockets();
            sockets.servers.add(new Server(Listener.at(path), false, new Dispatcher(services)));
            return sockets;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Removes the sockets and ends their connections. */
    @Override
    public void close() {
        try {
            for (Server server : servers) {
                server.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
