package dev.reins.app.faults;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The agents' processes. Each has inputs of its own, so the display alone tells whose hold is down. */
final class Agents implements AutoCloseable {
    static final int COUNT = 3;
    /** The first of each is the key that the agent keeps down. */
    private static final List<List<Key>> KEYS = List.of(
            List.of(Key.KEY_W, Key.KEY_A, Key.KEY_D),
            List.of(Key.SHIFT_LEFT, Key.KEY_E, Key.SPACE),
            List.of(Key.KEY_X, Key.ARROW_LEFT, Key.KEY_S));

    private final Path socket;
    private final SplittableRandom seeds;
    private final Process[] processes = new Process[COUNT];

    Agents(Path socket, long seed) {
        this.socket = socket;
        seeds = new SplittableRandom(seed);
    }

    static String nameOf(int agent) {
        return "agent-" + agent;
    }

    static List<Key> keptDown() {
        return KEYS.stream().map(List::getFirst).toList();
    }

    static Set<Input> inputsOf(int agent) {
        Set<Input> inputs = new HashSet<>(KEYS.get(agent));
        inputs.addAll(hasMouse(agent) ? List.of(Button.values()) : List.of());
        return inputs;
    }

    void startMissing() throws IOException {
        for (int agent = 0; agent < COUNT; agent++) {
            if (processes[agent] == null) {
                processes[agent] = start(agent);
            }
        }
    }

    long pid(int agent) {
        return processes[agent].pid();
    }

    void kill(int agent) {
        if (processes[agent] != null) {
            processes[agent].destroyForcibly().onExit().join();
            processes[agent] = null;
        }
    }

    @Override
    public void close() {
        IntStream.range(0, COUNT).forEach(this::kill);
    }

    private static boolean hasMouse(int agent) {
        return agent == 0;
    }

    private Process start(int agent) throws IOException {
        List<String> command = Java.command(RandomAgent.class, System.getProperty("java.class.path"), List.of());
        Stream.of(socket, nameOf(agent), seeds.nextLong(), hasMouse(agent))
                .forEach(word -> command.add(word.toString()));
        KEYS.get(agent).forEach(key -> command.add(key.code()));
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
