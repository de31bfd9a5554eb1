package dev.reins.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.instance.Instance;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.Platform;
import dev.reins.platform.shared.SharedFile;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** {@code reins serve} in a process of its own, with its owner's socket, and all its files in one directory. */
public final class RunningCore implements AutoCloseable {
    /** Settings under which an agent may do anything to the game, at any rate. */
    public static final String TRUSTING = """
            [permissions]
            input = "allow"
            observe = "allow"
            type_text = "allow"

            [limits]
            actions_per_second = 1000
            clicks_per_second = 100
            """;

    private final Map<String, String> environment;
    private final Instance instance;
    private final Path log;
    private final Process process;
    private final List<WireClient> clients = new ArrayList<>();
    private final WireClient owner;

    private RunningCore(Path home, Map<String, String> display, String settings, String command, List<String> arguments)
            throws IOException {
        environment = new HashMap<>(display);
        for (var folder : Map.of("XDG_CONFIG_HOME", "cfg", "XDG_DATA_HOME", "dat", "XDG_RUNTIME_DIR", "run")
                .entrySet()) {
            environment.put(
                    folder.getKey(),
                    Files.createDirectories(home.resolve(folder.getValue())).toString());
        }
        instance = Instance.of(null, environment);
        Files.createDirectories(instance.configDirectory());
        Files.writeString(instance.configFile(), settings);
        log = home.resolve("core.log");
        ProcessBuilder serve = reins(command, "--owner-socket");
        serve.command().addAll(arguments);
        process = serve.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        Eventually.holds(
                "the core serves",
                () -> !process.isAlive()
                        || (command.equals("serve")
                                ? log().contains("serving agents")
                                : answers(instance.ownerSocket())));
        assertThat(process.isAlive()).as("the core runs; it said: %s", log()).isTrue();
        owner = WireClient.connect(instance.ownerSocket());
    }

    private static boolean answers(Path socket) {
        try (WireClient _ = WireClient.connect(socket)) {
            return true;
        } catch (Unreachable _) {
            return false;
        }
    }

    /** With this display as the desktop seat. Nothing is armed yet. */
    public static RunningCore on(TestDisplay display, Path home, String settings, String... arguments) {
        return start(home, display.environment(), settings, List.of(arguments));
    }

    /** With no display of its own, and this game armed on a private seat. */
    public static RunningCore playing(List<String> game, Path home, String settings) {
        return start(
                home,
                Map.of(),
                settings,
                Stream.concat(Stream.of("--"), game.stream()).toList());
    }

    public static RunningCore start(
            Path home, Map<String, String> environment, String settings, List<String> arguments) {
        return start(home, environment, settings, "serve", arguments);
    }

    /** As {@link #on}, under its console. Returns once the window shows. */
    public static RunningCore withConsole(TestDisplay display, Path home, String settings, String... arguments) {
        try (Seat seat = Platform.current().openSeat(display.address())) {
            RunningCore core = start(home, display.environment(), settings, "console", List.of(arguments));
            Eventually.holds(
                    "the console shows",
                    () -> seat.desktop().windows().stream().anyMatch(window -> window.pid() == core.pid()));
            return core;
        }
    }

    private static RunningCore start(
            Path home, Map<String, String> environment, String settings, String command, List<String> arguments) {
        try {
            return new RunningCore(home, environment, settings, command, arguments);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A {@code reins} command that meets this instance, and no display but the test's. */
    public ProcessBuilder reins(String... arguments) {
        return reins(environment, arguments);
    }

    /** A {@code reins} command with these variables, and no display but theirs. */
    public static ProcessBuilder reins(Map<String, String> environment, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Program.command(List.of(arguments)));
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().putAll(environment);
        return builder;
    }

    public Instance instance() {
        return instance;
    }

    public WireClient owner() {
        return owner;
    }

    /** A new connection, which is closed with the core. */
    public WireClient agent(String name) {
        WireClient agent = WireClient.connect(instance.agentSocket(), name);
        clients.add(agent);
        return agent;
    }

    public void arm(long window) {
        owner.run("session", "arm", Map.of("window", window));
        awaitSession("armed");
    }

    /** Waits until the owner's catalogue has a row for the query, and returns the best. */
    public Row awaitRow(String query) {
        Eventually.holds(
                "there is a row for " + query,
                () -> owner.enumerate(ListRequest.of(query)).count() > 0);
        return owner.enumerate(ListRequest.of(query)).actions().getFirst();
    }

    /** Waits for a prompt that has this answer, such as {@code allow-once}, and gives it. */
    public void answer(String word) {
        Row row = awaitRow(word + "@");
        owner.run(row.provider(), row.id(), Map.of("confirm", true));
    }

    public void resume() {
        owner.run("session", "resume", Map.of());
        awaitSession("armed");
    }

    /** The state, and its reason if it has one: {@code armed}, or {@code halted: panic}. */
    public String session() {
        JsonNode session = owner.state().get("session");
        return session.get("state").asString()
                + (session.hasNonNull("reason") ? ": " + session.get("reason").asString() : "");
    }

    public void awaitSession(String expected) {
        Eventually.passes(() -> assertThat(session()).isEqualTo(expected));
    }

    /** The display that input goes to, for a {@code Witness} on a private seat. */
    public DisplayAddress seatAddress() throws IOException {
        SharedFile file = SharedFile.open(instance.runtimeDirectory()).orElseThrow();
        return file.address(file.currentSlot());
    }

    public long pid() {
        return process.pid();
    }

    /** Waits until a guardian stands by. */
    public long guardianPid() {
        Eventually.holds(
                "a guardian stands by", () -> owner.state().at("/guardian/pid").isNumber());
        return owner.state().at("/guardian/pid").asLong();
    }

    /** What it has printed. */
    public String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        clients.forEach(WireClient::close);
        owner.close();
        // Windows has no polite way to end it, and no file of the test can be deleted while its children have it open.
        List<ProcessHandle> left = Platform.isWindows() ? process.descendants().toList() : List.of();
        process.destroy();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
        kill();
        left.forEach(ProcessHandle::destroyForcibly);
        left.forEach(child -> child.onExit().join());
    }
}
