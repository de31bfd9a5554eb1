package dev.reins.app.launch;

import dev.reins.app.games.Applications;
import dev.reins.app.games.Diagnostics;
import dev.reins.app.games.LaunchActions;
import dev.reins.app.games.Launcher;
import dev.reins.app.games.Seats;
import dev.reins.app.hosts.LinkedHost;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.FrameFeed;
import dev.reins.app.recording.Recorder;
import dev.reins.app.recording.control.RecordingActions;
import dev.reins.app.store.CalibrationFiles;
import dev.reins.app.store.LockFile;
import dev.reins.app.store.RegionFiles;
import dev.reins.app.store.SqliteMemberStore;
import dev.reins.app.store.SqliteNoteStore;
import dev.reins.app.store.SqliteShortcutStore;
import dev.reins.app.store.config.Config;
import dev.reins.app.store.config.GateActions;
import dev.reins.app.store.config.ModelEndpoint;
import dev.reins.app.store.config.ProfileActions;
import dev.reins.app.store.config.ProfileFolder;
import dev.reins.app.store.config.SettingsActions;
import dev.reins.app.transform.ChatModel;
import dev.reins.app.transform.JsonSchemas;
import dev.reins.engine.core.Engine;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.notes.NoteActions;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import dev.reins.engine.provider.transform.TransformActions;
import dev.reins.engine.replay.Replayer;
import dev.reins.platform.image.NativeCodec;
import dev.reins.platform.image.TesseractReader;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;

/** Gives an engine its actions, a group of providers at a time. */
record Providers(Engine engine, Instance instance, Config config, ProfileFolder profiles, Parts parts) {
    Screen offerScreen(Recorder recorder) {
        Screen.Means means = new Screen.Means(
                new NativeCodec(), parts.keep(new TesseractReader()), new RegionFiles(instance.profilesDirectory()));
        Screen screen = new Screen(engine.hands()::session, means, engine.time(), engine.workers());
        engine.offer(screen.actions());
        screen.addMarks(new AppMarks(engine.offerApps()));
        parts.keep(new FrameFeed(engine, screen, means.codec(), recorder));
        return screen;
    }

    /** All that makes input. Returns the calibration provider, whose progress the console shows. */
    AimProvider offerInput(Screen screen, Recorder recorder) {
        Performer performer = engine.performer(screen.grounding());
        AimProvider aim =
                new AimProvider(engine, performer, screen, new CalibrationFiles(instance.profilesDirectory()));
        engine.offerInput(performer, screen.grounding(), System.nanoTime(), aim.steps());
        engine.offer(aim.actions());
        engine.offer(
                new RecordingActions(recorder, new Replayer(engine, performer), new NativeCodec(), engine.workers())
                        .all());
        return aim;
    }

    Launcher offerGames(Seats seats, Path configFile) {
        engine.offerOwnerActions(seats::requireCurrent, profiles);
        Diagnostics diagnostics = parts.keep(new Diagnostics(engine));
        Launcher launcher = parts.keep(new Launcher(engine, seats, profiles, diagnostics));
        engine.catalogue()
                .add(parts.keep(
                        new Applications(profiles, launcher, engine.catalogue().changes())));
        engine.offer(new LaunchActions(launcher, engine.workers()).all());
        engine.offer(diagnostics.actions());
        engine.offer(new ProfileActions(profiles).all());
        engine.offer(new GateActions(profiles, engine.hands()).all());
        engine.offer(new SettingsActions(configFile, config).all());
        return launcher;
    }

    void offerAccess(PasswordCheck passwords) {
        engine.offerMembers(parts.keep(new SqliteMemberStore(instance.dataDirectory())));
        engine.offerLock(new LockFile(instance.dataDirectory()), passwords);
    }

    ShortcutProvider offerAutomation() {
        engine.offer(new NoteActions(parts.keep(new SqliteNoteStore(instance.dataDirectory()))).all());
        ModelEndpoint endpoint = config.transform();
        engine.offer(new TransformActions(
                        endpoint == null ? null : new ChatModel(endpoint), JsonSchemas::compile, engine.time())
                .all());
        return engine.offerShortcuts(
                parts.keep(new SqliteShortcutStore(instance.dataDirectory())), ZoneId::systemDefault);
    }

    /** Last, so that no host can take a provider's name. */
    List<LinkedHost> linkHosts() {
        return config.hosts().stream()
                .map(address -> parts.keep(LinkedHost.link(address, engine)))
                .toList();
    }
}
