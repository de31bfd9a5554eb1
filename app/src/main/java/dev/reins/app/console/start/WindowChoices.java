package dev.reins.app.console.start;

import dev.reins.app.console.core.Words;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Place;
import dev.reins.engine.sight.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The windows that could be armed just now.
 *
 * @param whyNone what to say when there are none
 */
record WindowChoices(List<Choice> choices, String whyNone) {
    static final int THUMBNAIL_WIDTH = 192;
    static final int THUMBNAIL_HEIGHT = 108;
    private static final int MAX_WINDOWS = 48;

    record Choice(long window, String title, String application, Optional<Frame> thumbnail) {}

    /** It asks the display, and captures each window, so it is for a worker. */
    static WindowChoices on(Optional<Place> place) {
        if (place.isEmpty()) {
            return new WindowChoices(List.of(), "Reins has no display whose windows it can arm.");
        }
        Seat seat = place.get().seat();
        List<Choice> choices = new ArrayList<>();
        String whyNone = place.get().isDesktop()
                ? "Start a game on your desktop, and it shows here."
                : "The game has no window.";
        for (WindowInfo window : seat.desktop().windows()) {
            if (window.pid() == ProcessHandle.current().pid() || choices.size() == MAX_WINDOWS) {
                continue;
            }
            Optional<String> obstacle = seat.desktop().whyNotArm(window.window());
            if (obstacle.isPresent()) {
                whyNone = obstacle.get();
            } else {
                choices.add(new Choice(
                        window.window(), Words.titleOf(window), Words.line(window.appId()), thumbnail(seat, window)));
            }
        }
        // The display lists them by their stacking, which would move a tile from under the pointer.
        choices.sort(Comparator.comparingLong(Choice::window));
        return new WindowChoices(choices, whyNone);
    }

    private static Optional<Frame> thumbnail(Seat seat, WindowInfo window) {
        try {
            return Optional.of(
                    seat.frames().capture(window.window()).fittedTo(2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT));
        } catch (Refusal _) {
            return Optional.empty();
        }
    }
}
