package dev.reins.app.games;

import dev.reins.app.seat.Family;
import dev.reins.app.store.config.StoredProfile;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Place;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks at a seat for one game's windows, and says which of them is the game. For one thread. */
final class Lookout {
    /** Games often replace their first window at once, while they choose a renderer. */
    private static final Duration SETTLING = Duration.ofMillis(250);

    private final Place place;
    private final Family family;
    private final Optional<String> title;
    private final Consumer<String> onWindowEvent;
    private final Map<Long, Seen> showing = new LinkedHashMap<>();
    private boolean hasAny;

    /** {@code sighted} is null for another program's window. */
    private record Seen(WindowInfo info, long pid, @Nullable Sighted sighted, long sinceNanos) {}

    Lookout(Place place, Family family, Optional<String> title, Consumer<String> onWindowEvent) {
        this.place = place;
        this.family = family;
        this.title = title;
        this.onWindowEvent = onWindowEvent;
    }

    void look() {
        Map<Long, Seen> before = new HashMap<>(showing);
        showing.clear();
        for (WindowInfo info : desktop().windows()) {
            long pid = desktop().processOf(info.window());
            Seen earlier = before.remove(info.window());
            boolean isKnown = earlier != null && earlier.pid() == pid;
            Seen seen = earlier != null && isKnown
                    ? new Seen(info, pid, earlier.sighted(), earlier.sinceNanos())
                    : new Seen(info, pid, attribute(info, pid), System.nanoTime());
            showing.put(info.window(), seen);
            if (!isKnown) {
                tell("shown", seen);
            }
        }
        before.values().forEach(seen -> tell("hidden", seen));
        hasAny = showing.values().stream().anyMatch(seen -> seen.sighted() != null);
    }

    /** Whether the game shows a window, even one that is not the one wanted. */
    boolean seesAny() {
        return hasAny;
    }

    boolean sees(Sighted sighted) {
        Seen seen = showing.get(sighted.window());
        return seen != null && sighted.equals(seen.sighted());
    }

    /** The titles of the game's windows, for a message. */
    List<String> titles() {
        return showing.values().stream()
                .filter(seen -> seen.sighted() != null)
                .map(seen -> seen.info().title())
                .toList();
    }

    /** The largest window that has the title wanted and has stayed for a moment; of equals, the one that came first. */
    Optional<Adoption> best(Predicate<Sighted> acceptable) {
        return showing.values().stream()
                .filter(seen -> seen.sighted() != null && acceptable.test(seen.sighted()))
                .filter(seen -> hasTitleWanted(seen.info()))
                .max(Comparator.comparingLong(this::areaOf).thenComparingLong(seen -> -seen.sinceNanos()))
                .filter(seen -> System.nanoTime() - seen.sinceNanos() >= SETTLING.toNanos())
                .map(seen -> new Adoption(UUID.randomUUID(), Objects.requireNonNull(seen.sighted()), seen.info()));
    }

    /** On the desktop, only the game's own processes count. A private seat has nobody else's windows. */
    private @Nullable Sighted attribute(WindowInfo info, long pid) {
        Optional<ProcessHandle> process = place.isDesktop() ? family.member(pid) : ProcessHandle.of(pid);
        return process.isEmpty() && place.isDesktop()
                ? null
                : new Sighted(info.window(), process.filter(_ -> pid != 0), info.appId());
    }

    private boolean hasTitleWanted(WindowInfo info) {
        return title.map(part -> StoredProfile.contains(info.title(), part)).orElse(true);
    }

    private long areaOf(Seen seen) {
        return desktop()
                .clientArea(seen.info().window())
                .map(area -> (long) area.width() * area.height())
                .orElse(0L);
    }

    private void tell(String what, Seen seen) {
        if (seen.sighted() != null) {
            onWindowEvent.accept("window " + seen.info().window() + " of process " + seen.pid() + " " + what + ": "
                    + Excerpt.of(seen.info().title()));
        }
    }

    private Desktop desktop() {
        return place.seat().desktop();
    }
}
