package dev.reins.app.launch;

import dev.reins.app.wire.server.Sockets;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.core.Engine;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** An engine in this process, on a blank seat and a real socket, for actions that no built-in provider has. */
public final class ScratchEngine implements AutoCloseable {
    private final Understudy understudy = new Understudy();
    private final Path socket;
    private final Sockets sockets;

    public ScratchEngine(Path directory) {
        socket = directory.resolve("scratch.sock");
        sockets = Sockets.forAgentsAt(socket, understudy.services());
    }

    public Engine engine() {
        return understudy.engine();
    }

    public Path socket() {
        return socket;
    }

    /** Offers this many actions of a usual size, as the provider {@code shop}. */
    public void offerMany(int count) {
        Param<Integer> amount = Params.integer("amount", "How many to take.", 1, 99);
        Param<String> note = Params.text("note", "What they are for.", 200).optional();
        engine().offer(IntStream.range(0, count)
                .mapToObj(i -> Action.declare("shop", "take-" + i, "Take item " + i)
                        .help("Moves item " + i + " from the shelf to your bag.")
                        .params(amount, note)
                        .permission(Permission.ANYONE)
                        .answers((_, _) -> Job.DONE))
                .toList());
    }

    @Override
    public void close() {
        sockets.close();
        understudy.close();
    }
}
