package dev.reins.engine.session;

import dev.reins.engine.seat.WindowInfo;
import org.jspecify.annotations.Nullable;

/** The session as clients see it. */
public record SessionSummary(
        State state,
        @Nullable Reason reason,
        @Nullable WindowInfo target,
        @Nullable String profile,
        boolean dryRun) {
    public SessionSummary withoutTarget() {
        return new SessionSummary(state, reason, null, null, dryRun);
    }

    public static SessionSummary of(SessionView view) {
        Game game = view.game();
        if (game == null) {
            return new SessionSummary(view.state(), null, null, null, view.dryRun());
        }
        WindowInfo window = game.window();
        boolean active = !view.reasons().contains(Reason.FOCUS_LOST) && view.reason() != Reason.TARGET_GONE;
        return new SessionSummary(
                view.state(),
                view.reason(),
                new WindowInfo(window.window(), window.appId(), window.title(), active, window.pid()),
                game.profile().name(),
                view.dryRun());
    }
}
