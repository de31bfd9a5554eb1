package dev.reins.app.launch;

import dev.reins.app.command.Failure;
import dev.reins.app.console.Console;
import dev.reins.app.console.Reins;
import dev.reins.app.console.core.ConsoleHost;
import dev.reins.app.games.Launcher;
import dev.reins.app.hosts.HostPrompt;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.Recordings;
import dev.reins.engine.core.Engine;
import dev.reins.engine.input.Controls;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.session.Place;
import dev.reins.engine.time.Futures;
import dev.reins.platform.Platform;
import dev.reins.platform.window.Overlay;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** Runs an instance under its console. */
public final class ConsoleLauncher {
    private static final Duration TOOLKIT_PATIENCE = Duration.ofMinutes(1);

    private ConsoleLauncher() {}

    /**
     * Returns when the window has closed, and everything is released.
     *
     * @param whenShown runs on the calling thread once the window shows, and must not block for long
     */
    public static void run(Setup setup, BiConsumer<Host, Console> whenShown) {
        Platform platform = Platform.current();
        DisplayAddress display = displayOf(setup);
        if (setup.display() != null) {
            platform.showWindowsOn(display);
        }
        CompletableFuture<Void> toolkit = Reins.startToolkit();
        try (Host host = Host.start(setup)) {
            if (!Futures.await(toolkit, TOOLKIT_PATIENCE)) {
                throw Failure.refused("The display " + display.name() + " does not answer.");
            }
            Console console = open(host);
            whenShown.accept(host, console);
            console.awaitDrawn();
            var _ = Rehearsal.begin(setup.instance());
            console.awaitClosed();
        }
    }

    /** Opens a console on a running instance, once JavaFX has started. */
    public static Console open(Host host) {
        return Console.open(new Hosted(host));
    }

    private static DisplayAddress displayOf(Setup setup) {
        return Optional.ofNullable(setup.display())
                .or(Platform.current()::currentDisplay)
                .orElseThrow(() -> Failure.usage(
                        "The console needs a display, and there is none. Give --display, or use `reins serve`."));
    }

    private record Hosted(Host host) implements ConsoleHost {
        @Override
        public Engine engine() {
            return host.engine();
        }

        @Override
        public Instance instance() {
            return host.setup().instance();
        }

        @Override
        public AimProvider aim() {
            return host.aim();
        }

        @Override
        public Recordings recordings() {
            return host.recorder().recordings();
        }

        @Override
        public Screen screen() {
            return host.screen();
        }

        @Override
        public Platform.Running grabControls(Controls controls) {
            return Platform.current().grabControls(displayOf(host.setup()), controls);
        }

        @Override
        public Optional<Place> place() {
            return host.seats().current();
        }

        @Override
        public void launch(List<String> command) {
            host.launch(command);
        }

        @Override
        public void endGame() {
            host.endGame();
        }

        @Override
        public List<Launcher.Summary> launched() {
            return host.launcher().running();
        }

        @Override
        public List<HostPrompt> hostPrompts() {
            return host.linkedHosts().stream()
                    .flatMap(linked -> linked.prompt().stream())
                    .toList();
        }

        @Override
        public boolean hasGlobalKeys() {
            return host.seats()
                    .desktop()
                    .flatMap(place -> place.seat().desktop().whyNotArmAny())
                    .isEmpty();
        }

        @Override
        public Overlay openOverlay() {
            return Platform.current().openOverlay(displayOf(host.setup()));
        }

        @Override
        public String program() {
            return System.getenv().getOrDefault("REINS_LAUNCHER", System.getProperty("reins.launcher", "reins"));
        }
    }
}
