package dev.reins.app.launch;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.provider.apps.AppProvider;
import dev.reins.engine.provider.screen.Mark;
import dev.reins.engine.provider.screen.MarkSource;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Labelled;
import java.util.List;

/** The marks that apps publish, as the screen provider takes them. */
record AppMarks(AppProvider apps) implements MarkSource {
    @Override
    public Mark.Source kind() {
        return Mark.Source.GAME;
    }

    @Override
    public List<Labelled> marksIn(Game game, Rect window) {
        return apps.marks();
    }
}
