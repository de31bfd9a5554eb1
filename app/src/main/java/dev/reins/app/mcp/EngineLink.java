package dev.reins.app.mcp;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import java.nio.file.Path;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Connections to the engine, made when a call needs one, so the engine may start late or restart. Each call has one to
 * itself, and whatever it starts ends with that connection.
 */
final class EngineLink implements AutoCloseable {
    private static final String UNNAMED = "mcp";
    private static final int MAX_NAME_LENGTH = 64;

    private final Supplier<Path> socket;
    private final AtomicReference<@Nullable String> name;
    private final Deque<WireClient> idle = new ConcurrentLinkedDeque<>();
    private final Set<WireClient> open = ConcurrentHashMap.newKeySet();

    EngineLink(Supplier<Path> socket, @Nullable String name) {
        this.socket = socket;
        this.name = new AtomicReference<>(name);
    }

    /** Without a name of its own, the agent goes by the MCP client's, which its supervisor will recognise. */
    void suggestName(String client) {
        String plain = client.replaceAll("[^\\p{L}\\p{N} ._-]", "").strip();
        if (!plain.isEmpty() && plain.length() <= MAX_NAME_LENGTH) {
            name.compareAndSet(null, plain);
        }
    }

    /** An interrupt, which is how the SDK cancels a call, releases this call's input and what earlier calls left held. */
    <T> T use(Function<WireClient, T> work) {
        WireClient engine = borrow();
        boolean reusable = true;
        try {
            return work.apply(engine);
        } catch (Unreachable lost) {
            reusable = false;
            throw lost;
        } finally {
            if (Thread.currentThread().isInterrupted()) {
                discard(engine);
                for (WireClient other = idle.pollFirst(); other != null; other = idle.pollFirst()) {
                    discard(other);
                }
            } else if (reusable) {
                idle.addFirst(engine);
            } else {
                discard(engine);
            }
        }
    }

    @Override
    public void close() {
        open.forEach(this::discard);
    }

    private WireClient borrow() {
        for (WireClient engine = idle.pollFirst(); engine != null; engine = idle.pollFirst()) {
            if (engine.isQuiet()) {
                return engine;
            }
            discard(engine);
        }
        name.compareAndSet(null, UNNAMED);
        WireClient engine =
                WireClient.connect(socket.get(), Requests.helloWithAnyToken(Objects.requireNonNull(name.get()), false));
        open.add(engine);
        return engine;
    }

    private void discard(WireClient engine) {
        open.remove(engine);
        engine.close();
    }
}
