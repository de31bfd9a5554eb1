package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Region;
import dev.reins.engine.session.Game;
import java.util.List;

/** Keeps the regions that the supervisor has drawn on each game. */
public interface RegionStore {
    /** A labelled part of the window, as shares of its size. */
    record Drawn(int region, String label, double x, double y, double width, double height) {
        public Region shares() {
            return new Region(x, y, width, height);
        }
    }

    List<Drawn> load(Game game);

    void save(Game game, List<Drawn> regions);
}
