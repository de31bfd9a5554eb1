package dev.reins.app.bench;

import java.nio.file.Path;

/** One part of the benchmark, which {@code ./reins bench NAME} runs alone. */
interface Section {
    String name();

    /** Measures, and adds a row for each figure. The directory is empty, and is removed afterwards. */
    void run(Report report, Path scratch) throws Exception;
}
