package dev.reins.app.launch;

import dev.reins.app.games.Seats;
import dev.reins.app.instance.Instance;
import dev.reins.app.recording.Recorder;
import dev.reins.app.recording.control.RecordingActions;
import dev.reins.app.store.RegionFiles;
import dev.reins.engine.calibration.Calibrations;
import dev.reins.engine.core.Engine;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.replay.Replayer;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.sight.TextReader;
import dev.reins.platform.image.NativeCodec;

/** Gives the engine its actions. */
final class Providers {
    private Providers() {}

    static Screen screen(Engine engine, Instance instance, TextReader reader) {
        return new Screen(
                engine.hands()::session,
                new Screen.Means(new NativeCodec(), reader, new RegionFiles(instance.profilesDirectory())),
                engine.time(),
                engine.workers());
    }

    /** Returns the calibration provider, whose progress the console shows. */
    static AimProvider offerAll(
            Engine engine,
            Screen screen,
            Seats seats,
            Profiles profiles,
            Calibrations calibrations,
            Recorder recorder) {
        Grounding grounding = screen.grounding();
        engine.offer(screen.actions());
        screen.addMarks(new AppMarks(engine.offerApps()));
        Performer performer = engine.performer(grounding);
        AimProvider aim = new AimProvider(engine, performer, screen, calibrations);
        engine.offerInput(performer, grounding, System.nanoTime(), aim.steps());
        engine.offer(aim.actions());
        engine.offer(
                new RecordingActions(recorder, new Replayer(engine, performer), new NativeCodec(), engine.workers())
                        .all());
        engine.offerOwnerActions(seats::requireCurrent, profiles);
        return aim;
    }
}
