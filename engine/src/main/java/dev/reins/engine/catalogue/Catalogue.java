package dev.reins.engine.catalogue;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Row;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every provider's actions, seen through the visibility gate. Nothing here has an effect. */
public final class Catalogue {
    private static final Pattern CURSOR = Pattern.compile("\\d{1,9}\\.[0-9a-f]{16}");

    private static final int REMEMBERED_LISTINGS = 4096;

    private final List<Provider> providers = new CopyOnWriteArrayList<>();
    private final Visibility visibility;
    private final LockState lock;
    /** For each recent listing with published actions in it, the editions that it showed. */
    private final LinkedHashMap<String, Set<String>> shownEditions = new LinkedHashMap<>(16, 0.75f, true);

    private final Signal waitingListings = new Signal();
    private final Signal changes;
    private final Time time;

    private record Match(Action action, int score) {}

    public Catalogue(Visibility visibility, LockState lock, Signal changes, Time time, Executor workers) {
        // Whoever raises the signal may be the tick's reporter, which many long listings would hold up.
        changes.listen(() -> {
            if (waitingListings.isListenedTo()) {
                workers.execute(waitingListings::raise);
            }
        });
        this.lock = lock;
        this.visibility = visibility;
        this.changes = changes;
        this.time = time;
    }

    public void add(Provider provider) {
        providers.add(provider);
        changes.raise();
    }

    public boolean hasProvider(String name) {
        return providers.stream().anyMatch(provider -> provider.name().equals(name));
    }

    /** Raised when any caller's listing may have changed. */
    public Signal changes() {
        return changes;
    }

    /** Resolves an address afresh. One that is hidden gets the very refusal of one that does not exist. */
    public Action resolve(Caller caller, String provider, String id) {
        Predicate<Permission> allowed = visibility.of(caller);
        for (Provider candidate : providers) {
            Optional<Action> found = candidate.name().equals(provider) ? candidate.find(id) : Optional.empty();
            if (found.isPresent() && allowed.test(found.get().permission()) && lock.admits(found.get())) {
                return found.get();
            }
        }
        lock.requireUnlocked();
        throw new Refusal(
                Code.UNKNOWN_ACTION,
                "You have no action " + Excerpt.of(id) + " from provider " + Excerpt.of(provider)
                        + ": there is none, or it is not open to you. List the actions to see what you can do.");
    }

    public void requireNotLockedOut(Action action) {
        if (!lock.admits(action)) {
            throw LockState.refusal();
        }
    }

    public static Refusal revisionChanged() {
        return new Refusal(
                Code.PUBLISHED_INVOCATION_REVISION_CHANGED,
                "The app has changed its actions since then, so nothing ran. List them again.");
    }

    /** Refuses a published action that is no longer as the listing of this revision showed it, or that must name one. */
    public void requireAsShown(Action action, @Nullable String revision) {
        if (action.revision() == null) {
            return;
        }
        if (revision == null && action.needsConfirming()) {
            throw new Refusal(
                    Code.ACTION_CONFIRMATION_REQUIRED,
                    "A confirmation must be for the action as it was shown. Send the revision of the listing that showed it, beside provider and id.");
        }
        if (revision != null && !editionsShownBy(revision).contains(action.revision())) {
            throw new Refusal(
                    Code.PUBLISHED_INVOCATION_REVISION_CHANGED,
                    "The listing of that revision did not show this action as it is now, so nothing ran. List it again, and send that listing's revision.");
        }
    }

    public CompletableFuture<Listing> enumerate(Caller caller, ListRequest request) {
        return waitingListings.await(
                time,
                request.waitMillis(),
                () -> list(caller, request),
                listing -> Objects.equals(listing.settled(), true));
    }

    /** The listing as it is now, with no wait. */
    public Listing list(Caller caller, ListRequest request) {
        Predicate<Permission> allowed = visibility.of(caller);
        List<Match> matches = matches(allowed, request);
        String revision = revisionOf(matches, caller);
        remember(revision, matches);
        int from = Math.min(offsetOf(request.cursor(), revision), matches.size());
        int to = Math.min(from + request.limit(), matches.size());
        List<Row> rows = matches.subList(from, to).stream()
                .map(match -> request.compact()
                        ? match.action().compactRow(match.score())
                        : match.action().fullRow(match.score(), caller))
                .toList();
        List<Listing.Incomplete> gaps = gaps(allowed);
        boolean truncated = to < matches.size();
        boolean settled = gaps.isEmpty() && !revision.equals(request.afterRevision());
        return new Listing(
                request.query(),
                rows.size(),
                rows,
                matches.size(),
                truncated,
                truncated ? to + "." + revision : null,
                revision,
                gaps.isEmpty(),
                new Listing.Completion(gaps.isEmpty(), gaps),
                request.waitMillis() > 0 ? settled : null);
    }

    private List<Match> matches(Predicate<Permission> allowed, ListRequest request) {
        Query query = new Query(request.query());
        List<Match> matches = new ArrayList<>();
        for (Provider provider : providers) {
            for (Action action : provider.actions()) {
                if (allowed.test(action.permission())
                        && lock.admits(action)
                        && (request.includeProgrammatic() || !action.isProgrammatic())) {
                    int score = query.score(action);
                    if (score >= 0) {
                        matches.add(new Match(action, score));
                    }
                }
            }
        }
        matches.sort(Comparator.comparingInt(match -> -match.score()));
        return matches;
    }

    private void remember(String revision, List<Match> matches) {
        Set<String> editions = new HashSet<>();
        for (Match match : matches) {
            if (match.action().revision() != null) {
                editions.add(match.action().revision());
            }
        }
        if (!editions.isEmpty()) {
            synchronized (shownEditions) {
                shownEditions.put(revision, editions);
                if (shownEditions.size() > REMEMBERED_LISTINGS) {
                    shownEditions.pollFirstEntry();
                }
            }
        }
    }

    private Set<String> editionsShownBy(String revision) {
        synchronized (shownEditions) {
            return shownEditions.getOrDefault(revision, Set.of());
        }
    }

    private List<Listing.Incomplete> gaps(Predicate<Permission> allowed) {
        return providers.stream()
                .filter(provider -> !lock.isLocked() && allowed.test(provider.permissionForGap()))
                .flatMap(provider -> provider.gap().map(gap -> new Listing.Incomplete(provider.name(), gap)).stream())
                .toList();
    }

    /** Made from the visible rows alone, so that it says nothing of hidden ones. */
    private static String revisionOf(List<Match> matches, Caller caller) {
        long hash = matches.size();
        for (Match match : matches) {
            int obstacle = match.action()
                    .obstacleFor(caller)
                    .map(Refusal::getMessage)
                    .orElse("")
                    .hashCode();
            hash = Long.rotateLeft(hash + ((long) match.action().fingerprint() << 32) + obstacle, 23)
                    * 0x9E3779B97F4A7C15L;
        }
        return HexFormat.of().toHexDigits(hash);
    }

    private static int offsetOf(@Nullable String cursor, String revision) {
        if (cursor == null) {
            return 0;
        }
        if (!CURSOR.matcher(cursor).matches()) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "cursor must be the next_cursor of a listing, not " + Excerpt.of(cursor) + ".");
        }
        if (!cursor.endsWith(revision)) {
            throw new Refusal(
                    Code.STALE_CURSOR, "The listing has changed since that page. List again, with no cursor.");
        }
        return Integer.parseInt(cursor.substring(0, cursor.indexOf('.')));
    }
}
