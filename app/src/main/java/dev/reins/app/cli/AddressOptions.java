package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Typed;
import dev.reins.app.instance.Instance;
import dev.reins.app.instance.InstanceOption;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which engine a client talks to, and as whom. */
public final class AddressOptions {
    private static final List<String> WITH_VALUE = List.of("--socket", "--instance");
    private static final String OWNER = "--owner";

    @Option(names = "--socket", paramLabel = "PATH", description = "Use this socket, in place of the agent socket.")
    private @Nullable Path socket;

    @Option(names = OWNER, description = "Use the owner socket, of an engine started with --owner-socket.")
    private boolean owner;

    @Option(names = "--name", paramLabel = "NAME", description = "The agent to act as (default: cli).")
    private String name = "cli";

    @Mixin
    private InstanceOption instance;

    /** People also write {@code reins --owner actions list}, which means the same. */
    public static List<String> movedBehindTheCommand(String... given) {
        List<String> args = new ArrayList<>(Arrays.asList(given));
        List<String> moved = new ArrayList<>();
        int at = 0;
        while (at < args.size()) {
            String word = args.get(at);
            if (WITH_VALUE.contains(word) && at + 1 < args.size()) {
                moved.add(args.remove(at));
                moved.add(args.remove(at));
            } else if (word.equals(OWNER) || word.startsWith("--socket=") || word.startsWith("--instance=")) {
                moved.add(args.remove(at));
            } else if (at == 0 && !word.startsWith("-")) {
                at++;
            } else {
                break;
            }
        }
        args.addAll(args.contains("--") ? args.indexOf("--") : args.size(), moved);
        return args;
    }

    /** Detached, since a command's actions and job numbers must outlive it. */
    WireClient connect() {
        WireClient client = dial();
        try {
            client.call(owner ? Requests.hello(name, true) : Requests.helloWithAnyToken(name, true));
        } catch (Refusal refusal) {
            // Another program's socket that speaks this protocol need not know hello.
            if (refusal.code() != Code.UNKNOWN_OP) {
                client.close();
                throw refusal;
            }
        }
        return client;
    }

    /** A command line that reaches the same engine as the same caller. */
    String command(String words) {
        return "reins " + words
                + (socket == null ? instance.instance().option() : " --socket " + Typed.quoted(socket.toString()))
                + (owner ? " " + OWNER : "") + (name.equals("cli") ? "" : " --name " + Typed.quoted(name));
    }

    private WireClient dial() {
        if (socket != null && owner) {
            throw Failure.usage("Give --socket or --owner, and not both.");
        }
        Instance chosen = instance.instance();
        if (socket == null) {
            chosen.requireOwnRuntimeDirectory();
        }
        try {
            return WireClient.connect(socket != null ? socket : owner ? chosen.ownerSocket() : chosen.agentSocket());
        } catch (Unreachable unreachable) {
            throw Failure.usage(unreachable.getMessage() + "\n" + howToGetAnEngine(chosen));
        }
    }

    private String howToGetAnEngine(Instance chosen) {
        if (owner) {
            return "An engine has that socket only if it is started so: reins console --owner-socket" + chosen.option();
        }
        String others = Instance.all(System.getenv()).stream()
                .filter(other -> !other.equals(chosen) && Files.exists(other.agentSocket()))
                .map(Instance::label)
                .collect(Collectors.joining(", "));
        return "Start it with: reins" + chosen.option()
                + (others.isEmpty() ? "" : "\nThere is a socket for " + others + ".");
    }
}
