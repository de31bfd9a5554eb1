package dev.reins.app.faults;

import dev.reins.app.testing.Usage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What one process takes, sampled over a soak. */
final class Footprint {
    /** A compiler's scratch memory and a pool's idle threads come and go by this much. */
    private static final double SLACK_SHARE = 0.03;

    private static final int SLACK_COUNT = 3;

    private final String name;
    private final int limitMegabytes;
    private final List<Sample> samples = new ArrayList<>();

    record Sample(double megabytes, int threads, int descriptors) {
        static Sample of(long pid) {
            Path process = Path.of("/proc/" + pid);
            return new Sample(
                    Usage.residentMegabytes(pid),
                    process.resolve("task").toFile().list().length,
                    process.resolve("fd").toFile().list().length);
        }

        @Override
        public String toString() {
            return "%.1f | %d | %d".formatted(megabytes, threads, descriptors);
        }
    }

    Footprint(String name, int limitMegabytes) {
        this.name = name;
        this.limitMegabytes = limitMegabytes;
    }

    Sample add(Sample sample) {
        samples.add(sample);
        return sample;
    }

    /** Flat means that the last third's median is the middle third's. In the first, code is still being compiled. */
    List<String> complaints() {
        List<String> complaints = new ArrayList<>();
        if (peakMegabytes() > limitMegabytes) {
            complaints.add("%s took more than %d MB".formatted(name, limitMegabytes));
        }
        if (growth(Sample::megabytes) > median(1, Sample::megabytes) * SLACK_SHARE) {
            complaints.add(name + " grew in memory");
        }
        if (growth(Sample::threads) > SLACK_COUNT) {
            complaints.add(name + " grew in threads");
        }
        if (growth(Sample::descriptors) > SLACK_COUNT) {
            complaints.add(name + " grew in descriptors");
        }
        return complaints;
    }

    @Override
    public String toString() {
        return "%s: at most %.1f MB. From the middle third to the last, %+.1f MB, %+.0f threads and %+.0f descriptors."
                .formatted(
                        name,
                        peakMegabytes(),
                        growth(Sample::megabytes),
                        growth(Sample::threads),
                        growth(Sample::descriptors));
    }

    private double peakMegabytes() {
        return samples.stream().mapToDouble(Sample::megabytes).max().orElseThrow();
    }

    private double growth(ToDoubleFunction<Sample> measure) {
        return median(2, measure) - median(1, measure);
    }

    private double median(int third, ToDoubleFunction<Sample> measure) {
        double[] values = samples.subList(samples.size() * third / 3, samples.size() * (third + 1) / 3).stream()
                .mapToDouble(measure)
                .sorted()
                .toArray();
        return values[values.length / 2];
    }
}
