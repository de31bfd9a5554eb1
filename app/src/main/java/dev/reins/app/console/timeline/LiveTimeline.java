package dev.reins.app.console.timeline;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.timeline.model.LiveFeed;
import dev.reins.app.console.timeline.model.Navigator;

/** The running session's timeline. It is fed on every pulse, whichever page is open. */
public final class LiveTimeline {
    private LiveTimeline() {}

    /** Call it before any panel that reads it listens to the pulse, so that each finds it up to date. */
    public static Navigator follow(ConsoleContext context) {
        LiveFeed feed = new LiveFeed(context.engine());
        Navigator navigator = Navigator.live(feed.timeline());
        context.pulse().each(_ -> {
            feed.drain();
            if (feed.timeline().isBusy()) {
                context.pulse().keepMoving();
            }
        });
        return navigator;
    }
}
