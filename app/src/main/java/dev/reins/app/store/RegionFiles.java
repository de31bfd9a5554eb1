package dev.reins.app.store;

import dev.reins.engine.provider.screen.RegionStore;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import java.nio.file.Path;
import java.util.List;

/** Keeps the supervisor's regions beside each game's profile, as {@code NAME.regions.json}. */
public final class RegionFiles implements RegionStore {
    private final GameFiles<Stored> files;

    record Stored(int format, List<Drawn> regions) {}

    public RegionFiles(Path folder) {
        files = new GameFiles<>(folder, "regions", Stored.class, RegionFiles::unusable);
    }

    @Override
    public List<Drawn> load(Game game) {
        return files.read(game.profile().name()).map(Stored::regions).orElse(List.of());
    }

    @Override
    public void save(Game game, List<Drawn> regions) {
        files.write(game.profile().name(), new Stored(GameFiles.FORMAT, regions));
    }

    private static Refusal unusable(Path file, String why) {
        return new Refusal(
                Code.ACTION_UNAVAILABLE,
                "The regions in " + file + " cannot be used: " + why + ". Mend or remove the file.");
    }
}
