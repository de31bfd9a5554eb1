package dev.reins.app.bench;

import java.util.ArrayList;
import java.util.List;

/** Measurements of one thing, in milliseconds unless their row names another unit. */
final class Samples {
    /** Does the work once. */
    interface Work {
        void run() throws Exception;
    }

    private final List<Double> values = new ArrayList<>();

    static Samples of(double value) {
        Samples samples = new Samples();
        samples.add(value);
        return samples;
    }

    /** Times each run of the work, after some that are not counted. */
    static Samples timing(int warmUps, int runs, Work work) throws Exception {
        Samples samples = new Samples();
        for (int i = -warmUps; i < runs; i++) {
            long start = System.nanoTime();
            work.run();
            if (i >= 0) {
                samples.addNanos(System.nanoTime() - start);
            }
        }
        return samples;
    }

    void add(double value) {
        values.add(value);
    }

    void addNanos(long nanos) {
        add(nanos / 1e6);
    }

    int count() {
        return values.size();
    }

    double median() {
        return percentile(50);
    }

    /** By nearest rank, so with fewer than 100 samples it is the worst one. */
    double p99() {
        return percentile(99);
    }

    double worst() {
        return percentile(100);
    }

    private double percentile(int percent) {
        return values.stream().sorted().toList().get(Math.ceilDiv(percent * values.size(), 100) - 1);
    }
}
