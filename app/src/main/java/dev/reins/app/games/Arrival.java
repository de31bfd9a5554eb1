package dev.reins.app.games;

import dev.reins.app.seat.Family;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;

/** Waits for a game's first window, and says why if none comes. */
final class Arrival {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    /** A command may have a service start the game for it, on this very display. */
    private static final Duration HANDOVER = Duration.ofSeconds(2);

    private static final String ELSEWHERE =
            " If it hands the game to a launcher that is already running, such as Steam, the window opens elsewhere."
                    + " Close that launcher and launch again, or have the owner arm the window where it is.";

    private final Wish wish;
    private final Family family;
    private final Lookout lookout;
    private final Optional<Lookout> onDesktop;
    private final long startNanos = System.nanoTime();
    private long aliveNanos = startNanos;

    /** {@code onDesktop} watches the desktop while the game is meant to open somewhere else. */
    Arrival(Wish wish, Family family, Lookout lookout, Optional<Lookout> onDesktop) {
        this.wish = wish;
        this.family = family;
        this.lookout = lookout;
        this.onDesktop = onDesktop;
    }

    /** Looks once. Throws when there is no more hope. */
    Optional<Adoption> look() {
        lookout.look();
        Optional<Adoption> found = lookout.best(_ -> true);
        if (found.isEmpty()) {
            whyGiveUp().ifPresent(why -> {
                throw new Refusal(Code.ACTION_UNAVAILABLE, why);
            });
        }
        return found;
    }

    private Optional<String> whyGiveUp() {
        long now = System.nanoTime();
        if (now - startNanos > PATIENCE.toNanos()) {
            return Optional.of(lateness());
        }
        if (family.isAlive() || lookout.seesAny()) {
            aliveNanos = now;
            onDesktop.ifPresent(Lookout::look);
            return onDesktop
                    .filter(desktop -> desktop.seesAny() && !lookout.seesAny())
                    .map(_ -> wish.name() + " opened its window elsewhere: on the desktop, and not on its private seat."
                            + " Stop its command from setting DISPLAY, or launch it with seat=desktop.");
        }
        return family.complaint()
                .or(() -> now - aliveNanos > HANDOVER.toNanos()
                        ? Optional.of(wish.name() + " ended without opening a window here." + ELSEWHERE)
                        : Optional.empty());
    }

    private String lateness() {
        String late = wish.name() + " opened no window here within " + PATIENCE.toSeconds() + " s";
        return wish.windowTitle()
                .filter(_ -> lookout.seesAny())
                .map(title -> late + " whose title has " + Excerpt.of(title) + ". It shows "
                        + lookout.titles().stream().limit(3).map(Excerpt::of).collect(Collectors.joining(", "))
                        + ". Correct window_title in its profile.")
                .orElse(late + "." + ELSEWHERE);
    }
}
