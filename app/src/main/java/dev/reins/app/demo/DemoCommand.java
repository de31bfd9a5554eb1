package dev.reins.app.demo;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Notices;
import dev.reins.app.instance.Instance;
import dev.reins.app.instance.InstanceOption;
import dev.reins.app.launch.ConsoleLauncher;
import dev.reins.app.launch.Host;
import dev.reins.app.launch.Setup;
import dev.reins.app.range.RangeCommand;
import dev.reins.app.range.RangeReport;
import dev.reins.app.wire.client.WireClient;
import dev.reins.platform.Platform;
import dev.reins.platform.image.NativeCodec;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code reins demo}. */
@Command(
        name = "demo",
        description = "Watch a scripted agent play the practice range. It leaves your settings and data alone.",
        footer = "%nWith a display it opens the console, and you supervise. With none, a script does.")
public final class DemoCommand implements Runnable {
    private static final System.Logger LOG = System.getLogger("dev.reins.demo");

    @Mixin
    InstanceOption instance = new InstanceOption();

    @Option(names = "--unattended", description = "Open no console, and let a script supervise.")
    boolean unattended;

    @Spec
    @Nullable
    CommandSpec spec;

    private volatile @Nullable Host running;
    private volatile Optional<ProcessHandle> rangeOnDesktop = Optional.empty();

    @Override
    public void run() {
        Instance named = instance.isGiven() ? instance.instance() : Instance.of("demo");
        Path folder = createFolder();
        Instance throwaway = named.withFilesIn(folder);
        Path report = folder.resolve("range.json");
        try {
            if (!unattended && Platform.current().currentDisplay().isPresent()) {
                playInConsole(throwaway, report);
            } else {
                playUnattended(throwaway, report);
            }
        } finally {
            delete(folder);
        }
    }

    private void playUnattended(Instance throwaway, Path report) {
        say("demo", "A script stands in for the supervisor. It allows input and rejects purchases.");
        try (Host host = Host.start(new Setup(throwaway, null, null, false, true, false));
                WireClient owner = WireClient.connect(throwaway.ownerSocket())) {
            startRange(host, report);
            Thread.ofPlatform()
                    .daemon()
                    .name("demo-supervisor")
                    .start(new ScriptedSupervisor(owner, text -> say("supervisor", text)));
            say("demo", play(host, report));
        }
    }

    private void playInConsole(Instance throwaway, Path report) {
        say("demo", "You are the supervisor: answer the agent's requests in the console. Close it to end the demo.");
        ConsoleLauncher.run(new Setup(throwaway, null, null, false, false, true), (host, console) -> {
            ConsoleContext context = console.context();
            context.launches().follow("the practice range", () -> {
                startRange(host, report);
                context.threads()
                        .inBackground(
                                () -> play(host, report),
                                outcome -> {
                                    say("demo", outcome);
                                    context.notices()
                                            .tell(
                                                    outcome
                                                            + " The range is yours: take control, or connect an agent of your own.");
                                },
                                failure -> context.notices()
                                        .problem("The demo's script has stopped. " + Notices.explain(failure)));
            });
        });
    }

    private void startRange(Host host, Path report) {
        running = host;
        say("demo", "Starting the practice range" + (Platform.isWindows() ? "." : " on a private seat."));
        host.launch(RangeCommand.commandLine(List.of("--report", report.toString())));
        // A game on the desktop outlives Reins, but this one is the demo's own.
        rangeOnDesktop = Optional.ofNullable(host.engine().hands().session().game())
                .filter(_ -> Platform.isWindows())
                .flatMap(game -> game.seat().desktop().describe(game.windowId()))
                .flatMap(window -> ProcessHandle.of(window.pid()));
    }

    /** The range's own report, which the agent never sees, says whether it really won. */
    private String play(Host host, Path report) {
        try (WireClient socket = WireClient.connect(host.setup().instance().agentSocket(), ScriptedAgent.NAME)) {
            new ScriptedAgent(
                            socket,
                            new NativeCodec(),
                            text -> say("agent", text),
                            host.setup().hasConsole())
                    .play();
        }
        RangeReport truth = RangeReport.read(report)
                .filter(RangeReport::won)
                .orElseThrow(() ->
                        Failure.refused("The script has finished, but the range says that the course is not won."));
        return "Course won with %d shots, a score of %d and %s."
                .formatted(truth.shots(), truth.score(), truth.purchases().isEmpty() ? "nothing bought" : "a purchase");
    }

    private void say(String who, String text) {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        out.println("%-11s %s".formatted(who + ":", Harmless.line(text)));
        out.flush();
    }

    private Path createFolder() {
        try {
            Path folder = Files.createTempDirectory("reins-demo");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
            return folder;
        } catch (IOException failure) {
            throw Failure.refused("Cannot make a temporary folder: " + failure.getMessage(), failure);
        }
    }

    /** The instance writes to the folder until it has closed. */
    private void delete(Path folder) {
        Optional.ofNullable(running).ifPresent(Host::close);
        rangeOnDesktop
                .filter(ProcessHandle::destroyForcibly)
                .ifPresent(range -> range.onExit().join());
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException failure) {
            LOG.log(System.Logger.Level.DEBUG, "The demo's folder was gone, or could not be removed", failure);
        }
    }
}
