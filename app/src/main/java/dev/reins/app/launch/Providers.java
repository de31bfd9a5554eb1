package dev.reins.app.launch;

import dev.reins.app.instance.Instance;
import dev.reins.app.store.RegionFiles;
import dev.reins.engine.core.Engine;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.provider.screen.Screen;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.sight.TextReader;
import dev.reins.platform.image.NativeCodec;
import java.util.List;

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

    static void offerAll(Engine engine, Screen screen, Seats seats, Profiles profiles) {
        Grounding grounding = screen.grounding();
        engine.offer(screen.actions());
        screen.addMarks(new AppMarks(engine.offerApps()));
        Performer performer = engine.performer(grounding);
        engine.offerInput(performer, grounding, System.nanoTime(), List.of());
        engine.offerOwnerActions(seats::requireCurrent, profiles);
    }
}
