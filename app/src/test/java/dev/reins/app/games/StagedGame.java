package dev.reins.app.games;

import dev.reins.engine.geometry.Rect;
import dev.reins.platform.Platform;
import dev.reins.platform.testing.Witness;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** A program that opens and closes plain windows as its arguments say, for a launch to follow. */
public final class StagedGame {
    private StagedGame() {}

    /** Each step is {@code open:TITLE:WIDTH}, {@code close:TITLE}, or {@code await:FILE}. It ends after the last. */
    static List<String> command(String... steps) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                StagedGame.class.getName()));
        command.addAll(List.of(steps));
        return command;
    }

    public static void main(String[] steps) {
        Map<String, Long> windows = new HashMap<>();
        try (Witness x = new Witness(Platform.current().currentDisplay().orElseThrow())) {
            for (String step : steps) {
                String[] words = step.split(":", -1);
                switch (words[0]) {
                    case "open" ->
                        windows.put(words[1], x.openWindow(words[1], new Rect(0, 0, Integer.parseInt(words[2]), 200)));
                    case "close" -> x.closeWindow(windows.get(words[1]));
                    default -> awaitCue(Path.of(words[1]));
                }
            }
        }
    }

    /** It also gives up when the test's files are removed. */
    private static void awaitCue(Path cue) {
        while (Files.notExists(cue) && Files.exists(cue.getParent())) {
            LockSupport.parkNanos(10_000_000);
        }
    }
}
