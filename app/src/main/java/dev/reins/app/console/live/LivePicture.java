package dev.reins.app.console.live;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Words;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Reason;
import dev.reins.engine.sight.Frame;
import org.kordamp.ikonli.feather.Feather;

/** Keeps a frame view showing the armed game. Nothing is captured unless {@link #refresh} keeps being called. */
public final class LivePicture {
    private final FrameView view = new FrameView();
    private final FrameFeed feed;

    public LivePicture(ConsoleContext context) {
        feed = new FrameFeed(context.threads().workers(), context.pulse()::hurry);
        view.explain(Feather.MONITOR, "Waiting for the game's picture", "");
    }

    public FrameView view() {
        return view;
    }

    public void refresh(Snapshot snapshot) {
        Game game = snapshot.session().game();
        if (game == null) {
            view.explain(
                    Feather.MONITOR, "No game is armed", "Launch a game, or arm a window, and its picture shows here.");
        } else if (snapshot.session().reason() == Reason.TARGET_GONE) {
            view.explain(Feather.SLASH, "The game's window is gone", "Launch the game again, or arm another window.");
        } else {
            Rect room = view.room();
            switch (feed.poll(new FrameFeed.Wish(
                    game.seat().frames(),
                    game.windowId(),
                    snapshot.session().interruptions(),
                    room.width(),
                    room.height()))) {
                case FrameFeed.Picture(Frame frame, int width, int height) -> view.show(frame, width, height);
                case FrameFeed.NoPicture(String why) -> view.explain(Feather.EYE_OFF, "No picture", Words.line(why));
                case null -> {}
            }
        }
    }
}
