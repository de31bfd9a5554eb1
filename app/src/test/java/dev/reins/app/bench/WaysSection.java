package dev.reins.app.bench;

import dev.reins.app.launch.ScratchEngine;
import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Doom;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.image.NativeCodec;
import dev.reins.platform.testing.Poster;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** The same work through the socket, MCP and the command line, small and large, in an engine's first minute. */
final class WaysSection implements Section {
    private static final List<Key> LETTERS = List.copyOf(EnumSet.range(Key.KEY_A, Key.KEY_Z));
    private static final long REST_NANOS = 5_000_000;

    @Override
    public String name() {
        return "ways";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        Frame picture = pictureOfDoom(Files.createDirectory(scratch.resolve("doom")));
        try (Desk desk = new Desk(TestDisplay.start(3840, 2160), scratch)) {
            desk.witness.closeWindow(desk.otherWindow);
            desk.witness.moveWindow(desk.game, 0, 0);
            List<Way> ways = Way.all(desk.core.instance().agentSocket(), desk.core::reins, scratch);
            for (Way way : ways) {
                report.row("Call to key press, by " + way.name(), presses(desk.witness, way));
            }
            for (Rect size : List.of(new Rect(0, 0, 640, 480), new Rect(0, 0, 3840, 2160))) {
                Poster.show(desk.witness, desk.game, picture.scaledTo(size.width(), size.height()));
                Samples maim = SightSection.maim(desk, scratch, "jpg");
                for (Way way : ways) {
                    report.row(
                                    "observe a %dx%d window, by %s".formatted(size.width(), size.height(), way.name()),
                                    Samples.timing(way.runs() / 2, way.runs(), way::observe))
                            .beside("maim", maim);
                }
            }
            ways.forEach(Way::close);
            for (int actions : List.of(50, 10_000)) {
                search(report, desk, Files.createDirectory(scratch.resolve("of" + actions)), actions);
            }
        }
    }

    private static Frame pictureOfDoom(Path home) throws IOException {
        try (RunningCore core = RunningCore.playing(Doom.command(home), home, RunningCore.TRUSTING)) {
            JsonNode seen = core.agent("camera").run("screen", "observe", Map.of("settle_ms", 1500));
            return new NativeCodec()
                    .fromJpeg(
                            Base64.getDecoder().decode(seen.get("image_base64").asString()), 0);
        }
    }

    private static Samples presses(Witness witness, Way way) throws Exception {
        Samples samples = new Samples();
        for (int i = 0; i < way.runs(); i++) {
            Key key = LETTERS.get(i % LETTERS.size());
            witness.forget();
            LockSupport.parkNanos(REST_NANOS);
            long start = System.nanoTime();
            way.pressKey(key);
            samples.addNanos(witness.await(Seen.Kind.KEY_DOWN, key).nanos() - start);
        }
        witness.awaitDown();
        return samples;
    }

    private static void search(Report report, Desk desk, Path scratch, int actions) throws Exception {
        try (ScratchEngine engine = new ScratchEngine(scratch)) {
            engine.offerMany(actions);
            for (Way way : Way.all(engine.socket(), desk.core::reins, scratch)) {
                try (way) {
                    report.row(
                            "Search %,d actions, by %s".formatted(actions, way.name()),
                            Samples.timing(way.runs(), way.runs(), () -> way.list("take item")));
                }
            }
        }
    }
}
