package dev.reins.engine.provider.screen;

import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Labelled;
import java.util.List;
import dev.reins.engine.geometry.Rect;
/** Someone who knows, with no need to look, what is where in a game: the supervisor, or the game itself. */
public interface MarkSource {
    Mark.Source kind();

    /**
     * What holds just now, in a client area of this size. The labels count at gates. The tick calls it, so it takes no
     * lock and never waits.
     */
    List<Labelled> marksIn(Game game, Rect window);
}
