package dev.reins.app.seat;

import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.seat.WindowInfo;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** A game started on the supervisor's own desktop. It is theirs, and goes on when Reins ends. */
public final class DesktopGame {
    private static final Duration LOOK_AGAIN = Duration.ofMillis(50);
    /** Games often replace their first window at once, while they choose a renderer. */
    private static final int LOOKS_TO_SETTLE = 5;

    private final Desktop desktop;
    private final String program;
    private final Process process;
    private final Set<Long> family = new HashSet<>();

    private DesktopGame(Desktop desktop, List<String> command) throws IOException {
        this.desktop = desktop;
        program = command.getFirst();
        process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        process.getOutputStream().close();
        family.add(process.pid());
    }

    public static DesktopGame start(Desktop desktop, List<String> command) {
        try {
            return new DesktopGame(desktop, command);
        } catch (IOException e) {
            throw new SeatException(
                    "Cannot start " + command.getFirst() + ". Check its name, or give its whole path. ("
                            + e.getMessage() + ")",
                    e);
        }
    }

    public Process process() {
        return process;
    }

    /** Only a window of the game or of what it started counts: any other that opens meanwhile is the user's own. */
    public WindowInfo awaitWindow(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        long candidate = 0;
        for (int looks = 0;
                System.nanoTime() - deadline < 0 && !Thread.currentThread().isInterrupted();
                looks++) {
            Optional<WindowInfo> found = topmostWindow();
            long window = found.map(WindowInfo::window).orElse(0L);
            if (window != candidate) {
                candidate = window;
                looks = 0;
            } else if (found.isPresent() && looks >= LOOKS_TO_SETTLE) {
                return found.get();
            }
            // A launcher may end well and leave the game to open its window later.
            if (found.isEmpty() && !process.isAlive() && process.exitValue() != 0) {
                throw new SeatException(
                        program + " ended with status " + process.exitValue() + " before it opened a window.");
            }
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
        }
        throw new SeatException(program + " opened no window within " + patience.toSeconds()
                + " s. If it hands over to a launcher, such as Steam, arm the game's window once that shows.");
    }

    private Optional<WindowInfo> topmostWindow() {
        // Each is remembered, since a launcher that ends takes the trail to its children with it.
        List.copyOf(family).stream()
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .flatMap(ProcessHandle::children)
                .forEach(child -> family.add(child.pid()));
        return desktop.windows().stream()
                .filter(window -> family.contains(window.pid()))
                .findFirst();
    }
}
