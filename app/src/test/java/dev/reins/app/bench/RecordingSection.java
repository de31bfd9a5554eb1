package dev.reins.app.bench;

import static dev.reins.app.recording.Synthetic.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.Main;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.Landmark;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.ReplayedWalk;
import dev.reins.app.recording.Synthetic;
import dev.reins.app.testing.Finished;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.trace.Trace;
import dev.reins.platform.image.NativeCodec;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;

/** Recording, reviewing and exporting, on a made-up session with input in every tick and a frame every second. */
final class RecordingSection implements Section {
    private static final int FOUR_HOURS = 4 * 3600;
    private static final int SMALL_HEAP_MIB = 32;

    @Override
    public String name() {
        return "recordings";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        report.row("Recording's work in a tick", tickCost())
                .unit("µs")
                .medianAtMost(10)
                .p99AtMost(10);

        review(report, Files.createDirectory(scratch.resolve("short")), "a minute", 60);
        review(report, Files.createDirectory(scratch.resolve("long")), "four hours", FOUR_HOURS);
        report.row("A replayed walk of 6 m, from where the first ended", replayErrors(scratch.resolve("replay")))
                .unit("m")
                .worstAtMost(0.5);
    }

    private static void review(Report report, Path scratch, String length, int seconds) throws Exception {
        Recordings recordings = new Recordings(
                Instance.of(null, Map.of("XDG_DATA_HOME", scratch.toString())).dataDirectory());
        long began = System.nanoTime();
        String id = Synthetic.record(recordings, Instant.now(), seconds, texturedFrame());
        report.row("Writing one second, off the tick", Samples.of((System.nanoTime() - began) / 1e6 / seconds));
        report.row(
                        "On the disk, " + length,
                        Samples.of(recordings.list().getFirst().bytes() / 1024.0 / 1024))
                .unit("MiB");

        report.row("Open " + length + ", to the first frame", Samples.timing(0, 10, () -> {
                    try (Recording recording = recordings.open(id)) {
                        seek(recording, 0);
                    }
                }))
                .worstAtMost(1000);
        try (Recording recording = recordings.open(id)) {
            RandomGenerator random = new SplittableRandom(1);
            report.row(
                            "Seek in " + length + ": frame, held set, next refusal and pause",
                            Samples.timing(0, 500, () -> seek(recording, random.nextLong(seconds * SECOND))))
                    .p99AtMost(50);
            report.row("Read " + length + " into a timeline", Samples.timing(0, 3, () -> {
                Timeline timeline = new Timeline(0, Timeline.Room.RECORDING);
                recording.happenings(0, recording.endNanos(), timeline::add);
                recording.trace(0, recording.endNanos(), timeline);
            }));
        }
        ProcessBuilder list = RunningCore.reins(Map.of("XDG_DATA_HOME", scratch.toString()), "recordings", "list");
        report.row(
                "List " + length + " by the CLI",
                Samples.timing(
                        1, 5, () -> assertThat(Finished.run(list, "").out()).contains(id)));
        export(report, scratch, id, "jsonl", seconds);
        export(report, scratch, id, "perfetto", seconds);
        export(report, scratch, id, "gif", Math.min(seconds, 300));
    }

    private static Samples replayErrors(Path home) {
        Samples metres = new Samples();
        try (TestDisplay display = TestDisplay.start();
                RunningCore core = RunningCore.on(display, home, RunningCore.TRUSTING)) {
            for (int walks = 0; walks < 3; walks++) {
                metres.add(ReplayedWalk.take(display, core).metresApart());
            }
        }
        return metres;
    }

    /** All that recording asks of the tick is its entries in the trace, which another thread is draining. */
    private static Samples tickCost() {
        Trace trace = new Trace();
        Trace.Reader reader = trace.reader();
        Samples micros = new Samples();
        try (ScheduledExecutorService drainer = Executors.newSingleThreadScheduledExecutor()) {
            Future<?> draining = drainer.scheduleWithFixedDelay(
                    () -> reader.drain((_, _, _, _, _) -> {}), 0, 250, TimeUnit.MILLISECONDS);
            for (int tick = 0; tick < 1000; tick++) {
                LockSupport.parkNanos(Synthetic.TICK);
                long now = System.nanoTime();
                trace.add(Trace.Kind.PRESS, now, 1, 0, tick);
                trace.add(Trace.Kind.MOVE_BY, now, 3, 0, tick);
                trace.add(Trace.Kind.TICK, now, 0, 0, 0);
                micros.add((System.nanoTime() - now) / 1e3);
            }
            draining.cancel(false);
        }
        return micros;
    }

    private static void seek(Recording recording, long nanos) {
        new NativeCodec().fromJpeg(recording.frameAt(nanos).orElseThrow().jpeg(), nanos);
        recording.heldAt(nanos);
        recording.next(Landmark.REFUSAL, nanos);
        recording.next(Landmark.PAUSE, nanos);
    }

    /** The whole command, in a heap far smaller than what it writes. */
    private static void export(Report report, Path scratch, String id, String format, int seconds) throws Exception {
        Path out = scratch.resolve("export");
        ProcessBuilder command = JavaProcess.of(
                        Main.class,
                        "recordings",
                        "export",
                        id,
                        "--format",
                        format,
                        "--out",
                        out.toString(),
                        "--to-ms",
                        Long.toString(seconds * 1000L))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.command().add(1, "-Xmx" + SMALL_HEAP_MIB + "m");
        command.environment().put("XDG_DATA_HOME", scratch.toString());
        long began = System.nanoTime();
        int status = command.start().waitFor();
        report.row(
                        "Export %d min as %s, %d MiB"
                                .formatted(seconds / 60, format, out.toFile().length() >> 20),
                        Samples.of((System.nanoTime() - began) / 1e9))
                .unit("s")
                .target("a heap of " + SMALL_HEAP_MIB + " MiB", status == 0);
        Files.deleteIfExists(out);
    }

    private static byte[] texturedFrame() {
        int[] pixels = new SplittableRandom(1)
                .ints(80 * 45)
                .map(rgb -> Frame.OPAQUE | rgb)
                .toArray();
        return new NativeCodec().jpeg(new Frame(80, 45, pixels, 0).scaledTo(640, 360));
    }
}
