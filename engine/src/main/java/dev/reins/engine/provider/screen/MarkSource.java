package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Labelled;
import java.util.List;

/** Someone who knows, with no need to look, what is where in a game: the supervisor, or the game itself. */
public interface MarkSource {
    Mark.Source kind();

    /** What holds just now, in a client area of this size. The labels count at gates, so a press waits for the answer. */
    List<Labelled> marksIn(Game game, Rect window);
}
