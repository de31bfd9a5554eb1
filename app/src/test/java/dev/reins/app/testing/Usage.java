package dev.reins.app.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a process costs, as the kernel counts it. */
public final class Usage {
    private Usage() {}

    public static double residentMegabytes(long pid) {
        try (Stream<String> fields = Files.lines(Path.of("/proc/" + pid + "/status"))) {
            String line = fields.filter(field -> field.startsWith("VmRSS"))
                    .findFirst()
                    .orElseThrow();
            return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Duration processorTime(long pid) {
        return ProcessHandle.of(pid).orElseThrow().info().totalCpuDuration().orElseThrow();
    }

    /** Each process's share of one core while the work runs, in percent. */
    public static double[] percentOfACore(Runnable work, long... pids) {
        List<Duration> before =
                LongStream.of(pids).mapToObj(Usage::processorTime).toList();
        long began = System.nanoTime();
        work.run();
        long nanos = System.nanoTime() - began;
        return IntStream.range(0, pids.length)
                .mapToDouble(
                        i -> 100.0 * processorTime(pids[i]).minus(before.get(i)).toNanos() / nanos)
                .toArray();
    }
}
