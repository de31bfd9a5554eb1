package dev.reins.app.bench;

import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Scene;

/** Times what a console's window does. JavaFX starts no frame until the last is rendered, so what is counted was drawn. */
record Stopwatch(RunningConsole console) {
    private static final int SECONDS = 3;

    /** Milliseconds from the deed to the end of the first layout that shows its result. Both run on the JavaFX thread. */
    double until(Runnable deed, BooleanSupplier shows) {
        CompletableFuture<Long> shown = new CompletableFuture<>();
        Scene scene = console.stage().getScene();
        Runnable look = () -> {
            if (shows.getAsBoolean()) {
                shown.complete(System.nanoTime());
            }
        };
        long began = System.nanoTime();
        FxDisplay.run(() -> {
            scene.addPostLayoutPulseListener(look);
            deed.run();
        });
        try {
            return (shown.orTimeout(1, TimeUnit.MINUTES).join() - began) / 1e6;
        } finally {
            FxDisplay.run(() -> scene.removePostLayoutPulseListener(look));
        }
    }

    /** How long a click would wait for the JavaFX thread, asked every few milliseconds while the condition holds. */
    static Samples waitsWhile(BooleanSupplier going) {
        Samples waits = new Samples();
        do {
            long began = System.nanoTime();
            FxDisplay.run(() -> {});
            waits.addNanos(System.nanoTime() - began);
            LockSupport.parkNanos(7_000_000);
        } while (going.getAsBoolean());
        return waits;
    }

    /** How fast each count grows in a second, once it has had one to warm up. */
    static double[] rates(LongSupplier... counts) throws InterruptedException {
        Supplier<long[]> read =
                () -> Stream.of(counts).mapToLong(LongSupplier::getAsLong).toArray();
        Thread.sleep(1000);
        long[] before = FxDisplay.read(read);
        long began = System.nanoTime();
        Thread.sleep(Duration.ofSeconds(SECONDS));
        long[] after = FxDisplay.read(read);
        double seconds = (System.nanoTime() - began) / 1e9;
        return IntStream.range(0, counts.length)
                .mapToDouble(i -> (after[i] - before[i]) / seconds)
                .toArray();
    }

    static void atLeast30(Report report, String work, double rate) {
        report.row(work, Samples.of(rate)).unit("frames a second").target("at least 30", rate >= 30);
    }
}
