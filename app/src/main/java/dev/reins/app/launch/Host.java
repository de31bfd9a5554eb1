package dev.reins.app.launch;

import dev.reins.app.command.Failure;
import dev.reins.app.games.Applications;
import dev.reins.app.games.Diagnostics;
import dev.reins.app.games.LaunchActions;
import dev.reins.app.games.Launcher;
import dev.reins.app.games.Seats;
import dev.reins.app.guard.Guard;
import dev.reins.app.hosts.LinkedHost;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.FrameFeed;
import dev.reins.app.recording.Recorder;
import dev.reins.app.recording.Recordings;
import dev.reins.app.store.CalibrationFiles;
import dev.reins.app.store.LockFile;
import dev.reins.app.store.SqliteGrantStore;
import dev.reins.app.store.SqliteMemberStore;
import dev.reins.app.store.SqliteNoteStore;
import dev.reins.app.store.SqliteShortcutStore;
import dev.reins.app.store.config.Config;
import dev.reins.app.store.config.GateActions;
import dev.reins.app.store.config.ProfileActions;
import dev.reins.app.store.config.ProfileFolder;
import dev.reins.app.store.config.SettingsActions;
import dev.reins.app.transform.ChatModel;
import dev.reins.app.transform.JsonSchemas;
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
import dev.reins.engine.provider.notes.NoteActions;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import dev.reins.engine.provider.transform.TransformActions;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.time.Futures;
import dev.reins.platform.Platform;
import dev.reins.platform.image.NativeCodec;
import dev.reins.platform.image.TesseractReader;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;

/** A running instance: its lock, guardian, engine, seats and sockets. It closes with the process, at the latest. */
public final class Host implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger("dev.reins.launch");
    private static final long ARM_WAIT_MILLIS = 30_000;

    /** Closed in the opposite order to the one in which they were opened. */
    private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();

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

    private Host(Setup setup, Supplier<PasswordCheck> passwords) {
        this.setup = setup;
        Instance instance = setup.instance();
        Platform platform = Platform.current();
        Config config = setup.readConfig();
        Settings settings = config.settings();
        profiles = new ProfileFolder(instance.profilesDirectory());
        try {
            keep(instance.lock());
            // A console rehearses once its window shows, while a person has yet to choose a game.
            CompletableFuture<Void> rehearsal =
                    setup.hasConsole() ? CompletableFuture.completedFuture(null) : Rehearsal.begin(instance);
            Runtime.getRuntime().addShutdownHook(new Thread(this::close, "reins-close"));
            Guard guard = keep(
                    Guard.open(instance.runtimeDirectory(), settings.safety().panicKeys()));
            Core core = new Core(
                    settings,
                    guard.state(),
                    new SqliteGrantStore(instance.dataDirectory()),
                    setup.hasConsole() || setup.ownerSocket());
            engine = core.engine();
            guard.start(engine.hands()::guardianChanged);
            seats = keep(new Seats(engine, guard, instance.runtimeDirectory(), config.seat()));
            // Closed after the core, so that it records the last releases.
            recorder = keep(new Recorder(engine, new Recordings(instance.dataDirectory()), config.recordings()));
            keep(core);
            Optional.ofNullable(setup.display()).or(platform::currentDisplay).ifPresent(seats::openDesktop);

            screen = Providers.screen(engine, instance, keep(new TesseractReader()));
            aim = Providers.offerAll(
                    engine, screen, seats, profiles, new CalibrationFiles(instance.profilesDirectory()), recorder);
            keep(new FrameFeed(engine, screen, new NativeCodec(), recorder));
            Diagnostics diagnostics = keep(new Diagnostics(engine));
            launcher = keep(new Launcher(engine, seats, profiles, diagnostics));
            engine.catalogue()
                    .add(keep(new Applications(
                            profiles, launcher, engine.catalogue().changes())));
            engine.offer(new LaunchActions(launcher, engine.workers()).all());
            engine.offer(diagnostics.actions());
            engine.offer(new ProfileActions(profiles).all());
            engine.offer(new GateActions(profiles, engine.hands()).all());
            engine.offer(new SettingsActions(setup.configInUse(), config).all());
            Futures.await(engine.hands().setDryRun(setup.dryRun()), Duration.ofMillis(ARM_WAIT_MILLIS));
            engine.offerMembers(keep(new SqliteMemberStore(instance.dataDirectory())));
            engine.offerLock(new LockFile(instance.dataDirectory()), passwords.get());
            engine.offer(new NoteActions(keep(new SqliteNoteStore(instance.dataDirectory()))).all());
            engine.offer(new TransformActions(
                            config.transform() == null ? null : new ChatModel(config.transform()),
                            JsonSchemas::compile,
                            engine.time())
                    .all());
            ShortcutProvider shortcuts = engine.offerShortcuts(
                    keep(new SqliteShortcutStore(instance.dataDirectory())), ZoneId::systemDefault);
            config.hosts().forEach(address -> keep(LinkedHost.link(address, engine)));
            inspector = new EngineInspector(engine, seats, launcher, guard);
            rehearsal.join();
            keep(Sockets.open(instance, setup.ownerSocket(), Services.of(engine, inspector)));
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
    public synchronized void close() {
        for (AutoCloseable part = parts.pollLast(); part != null; part = parts.pollLast()) {
            try {
                part.close();
            } catch (Exception failure) {
                LOG.log(System.Logger.Level.WARNING, "A part did not close cleanly", failure);
            }
        }
        closed.countDown();
    }

    private <T extends AutoCloseable> T keep(T part) {
        parts.addLast(part);
        return part;
    }
}
