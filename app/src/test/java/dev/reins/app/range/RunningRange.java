package dev.reins.app.range;

import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The practice range in a process of its own, and the truth that it reports. */
public final class RunningRange implements AutoCloseable {
    private final Path reportFile;
    private final Process process;

    private RunningRange(TestDisplay display, String... options) throws IOException {
        reportFile = Files.createTempDirectory("reins-range").resolve("report.json");
        process = display.launch(new ProcessBuilder(command(reportFile, options))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        Eventually.holds(
                "the range has captured the mouse",
                () -> RangeReport.read(reportFile).filter(RangeReport::captured).isPresent());
    }

    /** Returns once it shows its picture and has the mouse. The options are those of {@code reins range}. */
    public static RunningRange on(TestDisplay display, String... options) {
        try {
            return new RunningRange(display, options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The command for a private seat; read the file with {@link RangeReport#read}. */
    public static List<String> command(Path reportFile, String... options) {
        return RangeCommand.commandLine(Stream.concat(Stream.of("--report", reportFile.toString()), Stream.of(options))
                .toList());
    }

    public long window() {
        return report().window();
    }

    /** The state that the latest frame shows. */
    public RangeReport report() {
        return RangeReport.read(reportFile).orElseThrow();
    }

    public RangeReport await(String what, Predicate<RangeReport> condition) {
        Eventually.holds(what, () -> condition.test(report()));
        return report();
    }

    public long pid() {
        return process.pid();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        try {
            Files.deleteIfExists(reportFile);
            Files.deleteIfExists(reportFile.resolveSibling("report.json.new"));
            Files.delete(reportFile.getParent());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
