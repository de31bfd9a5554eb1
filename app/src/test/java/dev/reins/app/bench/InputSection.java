package dev.reins.app.bench;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** How soon and how exactly a game gets its keys, timed where they arrive. */
final class InputSection implements Section {
    private static final int LIVES = 7;
    private static final int FIRST_CALLS = 20;
    private static final int WARM_UP_CALLS = 2000;
    private static final int CALLS = 500;
    private static final int HOLDS = 100;
    private static final List<Key> LETTERS = List.copyOf(EnumSet.range(Key.KEY_A, Key.KEY_Z));

    // Long enough for every thread on the way to have gone to sleep, as between an agent's real calls.
    private static final long REST_NANOS = 5_000_000;

    private final boolean withConsole;
    private int calls;

    InputSection(boolean withConsole) {
        this.withConsole = withConsole;
    }

    @Override
    public String name() {
        return withConsole ? "input-console" : "input";
    }

    @Override
    public void run(Report report, Path scratch) throws IOException {
        Samples warm = new Samples();
        Samples holds = new Samples();
        Samples peerPresses = new Samples();
        Samples peerHolds = new Samples();
        Samples robotPresses = new Samples();
        Samples robotHolds = new Samples();
        try (Desk desk = new Desk(TestDisplay.start(), scratch, RunningCore.TRUSTING, withConsole);
                Xdotool xdotool = new Xdotool(desk.display);
                RobotPeer robot = new RobotPeer(desk.display)) {
            press(desk, WARM_UP_CALLS, new Samples());
            press(desk, CALLS, warm);
            for (int i = 0; i < HOLDS; i++) {
                desk.run("hold_key", "key", nextKey().code(), "duration_ms", holdMillis(i));
                holds.add(errorOfTheHold(desk.witness, holdMillis(i)));
            }

            desk.core.owner().run("session", "disarm", Map.of());
            for (int i = 0; i < HOLDS; i++) {
                long start = xdotool.run("keydown --delay 0 w sleep " + holdMillis(i) / 1000.0 + " keyup --delay 0 w");
                peerPresses.addNanos(
                        desk.witness.await(Kind.KEY_DOWN, Key.KEY_W).nanos() - start);
                peerHolds.add(errorOfTheHold(desk.witness, holdMillis(i)));
            }
            for (int i = 0; i < HOLDS; i++) {
                long start = robot.hold(holdMillis(i));
                robotPresses.addNanos(
                        desk.witness.await(Kind.KEY_DOWN, Key.KEY_W).nanos() - start);
                robotHolds.add(errorOfTheHold(desk.witness, holdMillis(i)));
            }
        }

        // By now the measuring side is warm, so what is slow in a new core is the core's.
        Samples veryFirst = new Samples();
        Samples first = new Samples();
        for (int life = 0; life < LIVES; life++) {
            try (Desk desk = new Desk(TestDisplay.start(), scratch, RunningCore.TRUSTING, withConsole)) {
                press(desk, 1, veryFirst);
                press(desk, FIRST_CALLS - 1, first);
            }
        }

        report.row("Socket call to key press, a core's first", veryFirst).beside("xdotool", peerPresses);
        report.row("Socket call to key press, its calls 2 to 20", first)
                .beside("xdotool", peerPresses)
                .timesBetter(4);
        report.row("Socket call to key press, warm", warm)
                .beside("xdotool", peerPresses)
                .timesBetter(4)
                .medianAtMost(0.4);
        report.row("The same, beside a call within one process", warm).beside("Robot", robotPresses);
        report.row("Error in a hold's length", holds)
                .beside("xdotool", peerHolds)
                .timesBetter(2)
                .medianAtMost(0.3);
        report.row("The same, beside Robot", holds).beside("Robot", robotHolds);
    }

    private void press(Desk desk, int count, Samples samples) {
        for (int i = 0; i < count; i++) {
            Key key = nextKey();
            byte[] request = Json.MAPPER.writeValueAsBytes(
                    Requests.invoke("input", "press_key", Desk.args("key", key.code()), 0));
            desk.witness.forget();
            LockSupport.parkNanos(REST_NANOS);
            long start = System.nanoTime();
            desk.agent.sendLine(request);
            samples.addNanos(desk.witness.await(Kind.KEY_DOWN, key).nanos() - start);
            WireClient.contentOf(desk.agent.receive());
        }
        desk.witness.awaitDown();
        desk.witness.forget();
    }

    /** In turn, so that no call waits for its key to have been up long enough. */
    private Key nextKey() {
        return LETTERS.get(calls++ % LETTERS.size());
    }

    private static int holdMillis(int run) {
        return 50 + run % 37;
    }

    private static double errorOfTheHold(Witness witness, int millis) {
        Seen down = witness.await("a press", seen -> seen.kind() == Kind.KEY_DOWN);
        Seen up = witness.await(Kind.KEY_UP, down.input());
        witness.forget();
        return Math.abs((up.nanos() - down.nanos()) / 1e6 - millis);
    }
}
