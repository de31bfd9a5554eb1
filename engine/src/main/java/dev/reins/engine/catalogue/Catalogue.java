package dev.reins.engine.catalogue;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Row;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every provider's actions, seen through the visibility gate. Nothing here has an effect. */
public final class Catalogue {
    private static final Pattern CURSOR = Pattern.compile("\\d{1,9}\\.[0-9a-f]{16}");

    private final List<Provider> providers = new CopyOnWriteArrayList<>();
    private final Visibility visibility;
    private final Signal changes;
    private final Time time;

    private record Match(Action action, int score) {}

    public Catalogue(Visibility visibility, Signal changes, Time time) {
        this.visibility = visibility;
        this.changes = changes;
        this.time = time;
    }

    public void add(Provider provider) {
        providers.add(provider);
        changes.raise();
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
            if (found.isPresent() && allowed.test(found.get().permission())) {
                return found.get();
            }
        }
        throw new Refusal(
                Code.UNKNOWN_ACTION,
                "You have no action " + Excerpt.of(id) + " from provider " + Excerpt.of(provider)
                        + ". List the actions to see what you can do.");
    }

    public CompletableFuture<Listing> enumerate(Caller caller, ListRequest request) {
        return changes.await(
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
                if (allowed.test(action.permission()) && (request.includeProgrammatic() || !action.isProgrammatic())) {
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

    private List<Listing.Incomplete> gaps(Predicate<Permission> allowed) {
        return providers.stream()
                .filter(provider -> allowed.test(provider.permissionForGap()))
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
