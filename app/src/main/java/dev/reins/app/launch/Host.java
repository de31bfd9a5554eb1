package dev.reins.app.launch;

import dev.reins.app.command.Failure;
import dev.reins.app.games.Applications;
import dev.reins.app.games.LaunchActions;
import dev.reins.app.games.Launcher;
import dev.reins.app.games.Seats;
import dev.reins.app.guard.Guard;
import dev.reins.app.hosts.LinkedHost;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.Recorder;
import dev.reins.app.recording.Recordings;
import dev.reins.app.store.SqliteGrantStore;
import dev.reins.app.store.config.Config;
import dev.reins.app.store.config.ProfileFolder;
import dev.reins.app.wire.server.Inspector;
import dev.reins.app.wire.server.Services;
import dev.reins.app.wire.server.Sockets;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.json.Json;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.time.Futures;
import dev.reins.platform.Platform;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;

/** A running instance: its lock, guardian, engine, seats and sockets. It closes with the process, at the latest. */
public final class Host implements AutoCloseable {
    private static final Duration DRY_RUN_WAIT = Duration.ofSeconds(30);

    private final Parts parts = new Parts();

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Setup setup;
    private final ProfileFolder profiles;
    private final Engine engine;
    private final Seats seats;
    private final Launcher launcher;
    private final Screen screen;
    private final AimProvider aim;
    private final Recorder recorder;
    private final Inspector inspector;
    private final List<LinkedHost> linkedHosts;

    private Host(Setup setup, Supplier<PasswordCheck> passwords) {
        this.setup = setup;
        Instance instance = setup.instance();
        Platform platform = Platform.current();
        Config config = setup.readConfig();
        Settings settings = config.settings();
        profiles = new ProfileFolder(instance.profilesDirectory());
        try {
            parts.keep(instance.lock());
            // A console rehearses once its window shows, while a person has yet to choose a game.
            CompletableFuture<Void> rehearsal =
                    setup.hasConsole() ? CompletableFuture.completedFuture(null) : Rehearsal.begin(instance);
            Runtime.getRuntime().addShutdownHook(new Thread(this::close, "reins-close"));
            Guard guard = parts.keep(
                    Guard.open(instance.runtimeDirectory(), settings.safety().panicKeys()));
            platform.returnFreedMemory();
            Core core = new Core(
                    settings,
                    guard.state(),
                    parts.keep(new SqliteGrantStore(instance.dataDirectory())),
                    setup.hasConsole() || setup.ownerSocket());
            engine = core.engine();
            guard.start(engine.hands()::guardianChanged);
            seats = parts.keep(new Seats(engine, guard, instance.runtimeDirectory(), config.seat()));
            // Closed after the core, so that it records the last releases.
            recorder = parts.keep(new Recorder(engine, new Recordings(instance.dataDirectory()), config.recordings()));
            parts.keep(core);
            Optional.ofNullable(setup.display()).or(platform::currentDisplay).ifPresent(seats::openDesktop);

            Futures.await(engine.hands().setDryRun(setup.dryRun()), DRY_RUN_WAIT);

            Providers providers = new Providers(engine, instance, config, profiles, parts);
            screen = providers.offerScreen(recorder);
            aim = providers.offerInput(screen, recorder);
            launcher = providers.offerGames(seats, setup.configInUse());
            providers.offerAccess(passwords.get());
            ShortcutProvider shortcuts = providers.offerAutomation();
            linkedHosts = providers.linkHosts();

            inspector = new EngineInspector(engine, seats, launcher, guard);
            rehearsal.join();
            parts.keep(Sockets.open(instance, setup.ownerSocket(), Services.of(engine, inspector)));
            shortcuts.startSchedule();
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    public static Host start(Setup setup) {
        return new Host(setup, () -> Platform.current().passwordCheck());
    }

    /** With another check of the user than the system's own. */
    public static Host start(Setup setup, PasswordCheck passwords) {
        return new Host(setup, () -> passwords);
    }

    public Setup setup() {
        return setup;
    }

    public Engine engine() {
        return engine;
    }

    public AimProvider aim() {
        return aim;
    }

    public Screen screen() {
        return screen;
    }

    public Recorder recorder() {
        return recorder;
    }

    public Seats seats() {
        return seats;
    }

    public Launcher launcher() {
        return launcher;
    }

    public List<LinkedHost> linkedHosts() {
        return linkedHosts;
    }

    public Inspector inspector() {
        return inspector;
    }

    /** Starts a profile's game as the owner, and returns once it is armed. */
    public void launch(String profileName) {
        Profile profile = profiles.named(profileName)
                .orElseThrow(() -> Failure.usage("There is no profile " + Excerpt.of(profileName) + " in "
                        + setup.instance().profilesDirectory() + "."));
        if (profile.command().isEmpty()) {
            throw Failure.usage("The profile " + profileName + " has no command to start its game with.");
        }
        runAsOwner(Applications.PROVIDER, profile.name(), Map.of());
    }

    /** Starts a game as the owner, and returns once it is armed. */
    public void launch(List<String> command) {
        runAsOwner(LaunchActions.PROVIDER, "run", Map.of("command", command));
    }

    /** Returns once the game and its seat are gone. */
    public void endGame() {
        runAsOwner(LaunchActions.PROVIDER, "end", Map.of("confirm", true));
    }

    private void runAsOwner(String provider, String id, Map<String, ?> args) {
        Job job = engine.broker().start(Caller.CONSOLE, provider, id, Json.MAPPER.valueToTree(args));
        job.gone().join();
        switch (job.update()) {
            case Update.Failed(Update.Problem error) -> throw Failure.refused(error.message());
            case Update.Cancelled(String why) -> throw Failure.refused("It was cancelled. " + why);
            default -> {}
        }
    }

    public void awaitClosed() throws InterruptedException {
        closed.await();
    }

    @Override
    public void close() {
        parts.close();
        closed.countDown();
    }
}
