package dev.reins.app.bench;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Kill;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.action.Update;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How soon W, the right button and Shift are all up again, for each way of stopping. */
final class StopSection implements Section {
    private static final int LIVES = 10;
    private static final int PANICS = 100;
    private static final int PAUSES = 30;
    private static final int FREEZES = 10;
    private static final int BUSY_SECONDS = 20;

    private final boolean withConsole;

    /** Stops the session, and returns {@link System#nanoTime} just before it did. */
    private interface Stop {
        long strike(Desk desk);
    }

    StopSection(boolean withConsole) {
        this.withConsole = withConsole;
    }

    @Override
    public String name() {
        return withConsole ? "stop-console" : "stop";
    }

    @Override
    public void run(Report report, Path scratch) throws IOException {
        try (Desk desk = new Desk(TestDisplay.start(), scratch, RunningCore.TRUSTING, withConsole)) {
            report.row("Panic key to last release", panics(desk, PANICS))
                    .medianAtMost(0.8)
                    .p99AtMost(5);
            report.row("Focus loss to last release", repeat(desk, PAUSES, StopSection::takeFocus))
                    .medianAtMost(2);
            report.row("A person's key to last release", repeat(desk, PAUSES, at -> press(at, Key.KEY_E)))
                    .medianAtMost(2);
            report.row("SIGSTOP to last release", repeat(desk, FREEZES, at -> signal(at, Kill.SIGSTOP)))
                    .worstAtMost(300);
            report.row("False alarms in " + BUSY_SECONDS + " s with every core busy twice over", falseAlarms(desk))
                    .unit("halts")
                    .worstAtMost(0);
        }

        // By now the measuring side is warm, so what is slow in a new core is the core's.
        Samples firstPanics = new Samples();
        Samples kills = new Samples();
        for (int life = 0; life < LIVES; life++) {
            try (Desk desk = new Desk(TestDisplay.start(), scratch, RunningCore.TRUSTING, withConsole)) {
                firstPanics.addNanos(time(desk, at -> press(at, Key.PAUSE)));
                desk.core.resume();
                kills.addNanos(time(desk, at -> signal(at, Kill.SIGKILL)));
            }
        }
        report.row("Panic key to last release, a process's first", firstPanics)
                .medianAtMost(0.8)
                .p99AtMost(5);
        report.row("SIGKILL to last release", kills).worstAtMost(50);
    }

    static Samples panics(Desk desk, int times) {
        return repeat(desk, times, at -> press(at, Key.PAUSE));
    }

    static List<Process> spin(Desk desk, int processes) {
        return IntStream.range(0, processes)
                .mapToObj(_ -> desk.display.launch(new ProcessBuilder("sh", "-c", "while :; do :; done")))
                .toList();
    }

    private static Samples repeat(Desk desk, int times, Stop stop) {
        Samples samples = new Samples();
        for (int i = 0; i < times; i++) {
            samples.addNanos(time(desk, stop));
            Kill.SIGCONT.send(desk.core.pid());
            Eventually.holds("the core has noticed", () -> !desk.core.session().equals("armed"));
            desk.core.resume();
        }
        return samples;
    }

    private static long time(Desk desk, Stop stop) {
        desk.hold(Key.SHIFT_LEFT);
        desk.hold(Key.KEY_W);
        desk.run("press_pointer", "button", "right");
        desk.run("wait", "duration_ms", 50);
        desk.witness.forget();
        LockSupport.parkNanos(5_000_000);
        long start = stop.strike(desk);
        long last = Stream.of(
                        desk.witness.await(Kind.RAW_KEY_UP, Key.SHIFT_LEFT),
                        desk.witness.await(Kind.RAW_KEY_UP, Key.KEY_W),
                        desk.witness.await(Kind.RAW_BUTTON_UP, Button.RIGHT))
                .mapToLong(Seen::nanos)
                .max()
                .orElseThrow();
        desk.witness.person().release(Key.PAUSE, Key.KEY_E);
        return last - start;
    }

    private static long press(Desk desk, Key key) {
        desk.witness.person().press(key);
        return desk.witness.person().sentNanos();
    }

    private static long takeFocus(Desk desk) {
        long start = System.nanoTime();
        desk.witness.focus(desk.otherWindow);
        return start;
    }

    private static long signal(Desk desk, Kill signal) {
        long start = System.nanoTime();
        signal.send(desk.core.pid());
        return start;
    }

    private static Samples falseAlarms(Desk desk) {
        List<Process> spinners = spin(desk, 2 * Runtime.getRuntime().availableProcessors());
        int halts = 0;
        for (int second = 0; second < BUSY_SECONDS; second++) {
            if (!(desk.endOf(desk.begin("hold_key", "key", "KeyW", "duration_ms", 1000)) instanceof Update.Succeeded)) {
                halts++;
                desk.core.resume();
            }
        }
        spinners.forEach(Process::destroyForcibly);
        return Samples.of(halts);
    }
}
