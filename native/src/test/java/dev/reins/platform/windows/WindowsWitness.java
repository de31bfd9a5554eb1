package dev.reins.platform.windows;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.WitnessedStage;
import dev.reins.platform.windows.api.User32;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Windows in a program of their own, what they saw, and a person at the controls. Tests take turns with it. */
public final class WindowsWitness implements WitnessedStage.Actor {
    private static final Map<String, Button> PRESSES = Map.of(
            "201 0",
            Button.LEFT,
            "204 0",
            Button.RIGHT,
            "207 0",
            Button.MIDDLE,
            "20b 1",
            Button.BACK,
            "20b 2",
            Button.FORWARD);
    private static final Map<String, Button> RELEASES = Map.of(
            "202 0",
            Button.LEFT,
            "205 0",
            Button.RIGHT,
            "208 0",
            Button.MIDDLE,
            "20c 1",
            Button.BACK,
            "20c 2",
            Button.FORWARD);
    private static final int VK_CAPITAL = 0x14;
    private static WindowsWitness shared;

    private final Process process;
    private final BlockingQueue<Long> answers = new LinkedBlockingQueue<>();
    private final List<String> seen = new CopyOnWriteArrayList<>();
    private final InputBatch person = new InputBatch(0);

    private WindowsWitness() throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WitnessProcess.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Thread.ofPlatform().daemon().start(() -> process.inputReader().lines().forEach(this::note));
    }

    /** With no windows, and nothing down. */
    public static synchronized WindowsWitness afresh() {
        try {
            shared = shared == null ? new WindowsWitness() : shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        shared.clear();
        return shared;
    }

    public void clear() {
        systemDown().forEach(this::personReleases);
        if ((User32.getKeyState(VK_CAPITAL) & 1) != 0) {
            personTaps(Key.CAPS_LOCK);
        }
        order("clear");
        seen.clear();
    }

    /** A window titled Game, with the focus and the pointer. */
    public long openGame(Rect client) {
        long game = open("Game", client);
        focus(game);
        person.moveTo(client.centre().x() + 20, client.centre().y());
        person.send();
        return game;
    }

    public long open(String title, Rect client) {
        return order("open " + words(client) + " " + title);
    }

    @Override
    public long openPopup(Rect area) {
        return order("popup " + words(area));
    }

    @Override
    public void focus(long window) {
        order("focus " + window);
    }

    @Override
    public void closeWindow(long window) {
        order("close " + window);
    }

    public void minimise(long window) {
        order("minimise " + window);
    }

    @Override
    public void capturePointer(long window) {
        order("capture " + window);
    }

    /** Until it is cleared, Reins can no more tell how it runs than it could for another account's elevated program. */
    public void hideRights() {
        order("hide-rights");
    }

    public void paint(long window, int colour) {
        order("paint " + window + " " + colour);
    }

    @Override
    public void personPresses(Input input) {
        person.set(input, true);
        person.send();
    }

    @Override
    public void personReleases(Input input) {
        person.set(input, false);
        person.send();
    }

    public void personTaps(Input... chord) {
        List.of(chord).forEach(this::personPresses);
        List.of(chord).reversed().forEach(this::personReleases);
    }

    @Override
    public void personMoves() {
        person.moveBy(1, 1);
        person.send();
    }

    /** The messages that a window has had, such as {@code down e049 21}: a scan code and a virtual key. */
    public List<String> seenBy(String title) {
        order("catch-up");
        return seen.stream()
                .filter(line -> line.startsWith(title + " "))
                .map(line -> line.substring(title.length() + 1))
                .toList();
    }

    /** What the game's window takes to be down. */
    @Override
    public Set<Input> down() {
        Set<Input> down = new HashSet<>();
        for (String message : seenBy("Game")) {
            String[] words = message.split(" ", -1);
            switch (words[0]) {
                case "down" -> down.add(keyIn(words));
                case "up" -> down.remove(keyIn(words));
                case "mouse" -> {
                    Optional.ofNullable(PRESSES.get(words[1] + " " + words[2])).ifPresent(down::add);
                    down.remove(RELEASES.get(words[1] + " " + words[2]));
                }
                default -> {}
            }
        }
        return down;
    }

    /** What Windows takes to be down. */
    public List<Input> systemDown() {
        InputSet down = new InputSet();
        new WindowsProbe(new WindowsSink(0), 0, () -> {}).readDown(down);
        return down.toList();
    }

    public String typed() {
        return seenBy("Game").stream()
                .filter(message -> message.startsWith("char "))
                .map(message -> Character.toString(Integer.parseInt(message.substring(5), 16)))
                .collect(Collectors.joining());
    }

    private static Key keyIn(String[] words) {
        return ScanCodes.key(Integer.parseInt(words[1], 16), Integer.parseInt(words[2], 16));
    }

    private static String words(Rect area) {
        return area.x() + " " + area.y() + " " + area.width() + " " + area.height();
    }

    private void note(String line) {
        if (line.startsWith("= ")) {
            answers.add(Long.parseLong(line.substring(2)));
        } else {
            seen.add(line);
        }
    }

    private synchronized long order(String order) {
        try {
            process.outputWriter().append(order).append('\n').flush();
            return Objects.requireNonNull(
                    answers.poll(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS), "the witness answers");
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
