package dev.reins.app.bench;

import dev.reins.app.testing.Desk;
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
    private static final int FIRST_CALLS = 20;
    private static final int WARM_UP_CALLS = 2000;
    private static final int CALLS = 500;
    private static final int HOLDS = 100;
    private static final List<Key> LETTERS = List.copyOf(EnumSet.range(Key.KEY_A, Key.KEY_Z));

    // Long enough for every thread on the way to have gone to sleep, as between an agent's real calls.
    private static final long REST_NANOS = 5_000_000;

    private int calls;

    @Override
    public String name() {
        return "input";
    }

    @Override
    public void run(Report report, Path scratch) throws IOException {
        try (Desk desk = new Desk(TestDisplay.start(), scratch);
                Xdotool xdotool = new Xdotool(desk.display)) {
            warmTheWitness(desk);
            Samples veryFirst = presses(desk, 1);
            Samples first = presses(desk, FIRST_CALLS);
            presses(desk, WARM_UP_CALLS);
            Samples warm = presses(desk, CALLS);
            Samples holds = new Samples();
            for (int i = 0; i < HOLDS; i++) {
                desk.run("hold_key", "key", nextKey().code(), "duration_ms", holdMillis(i));
                holds.add(errorOfTheHold(desk.witness, holdMillis(i)));
            }

            desk.core.owner().run("session", "disarm", Map.of());
            Samples peerPresses = new Samples();
            Samples peerHolds = new Samples();
            for (int i = 0; i < HOLDS; i++) {
                long start = xdotool.run("keydown --delay 0 w sleep " + holdMillis(i) / 1000.0 + " keyup --delay 0 w");
                peerPresses.addNanos(
                        desk.witness.await(Kind.KEY_DOWN, Key.KEY_W).nanos() - start);
                peerHolds.add(errorOfTheHold(desk.witness, holdMillis(i)));
            }

            report.row("Socket call to key press, the very first", veryFirst).beside("xdotool", peerPresses);
            report.row("Socket call to key press, the next calls", first)
                    .beside("xdotool", peerPresses)
                    .timesBetter(4);
            report.row("Socket call to key press, warm", warm)
                    .beside("xdotool", peerPresses)
                    .timesBetter(4)
                    .medianAtMost(0.4);
            report.row("Error in a hold's length", holds)
                    .beside("xdotool", peerHolds)
                    .timesBetter(2)
                    .medianAtMost(0.3);
        }
    }

    /** With the core disarmed, so that the measuring side's first use is not counted as the core's. */
    static void warmTheWitness(Desk desk) {
        desk.core.owner().run("session", "disarm", Map.of());
        for (int i = 0; i < 500; i++) {
            desk.witness.remotePerson().tap(Key.F9);
        }
        desk.core.arm(desk.game);
        desk.witness.forget();
    }

    private Samples presses(Desk desk, int count) {
        Samples samples = new Samples();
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
        return samples;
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
