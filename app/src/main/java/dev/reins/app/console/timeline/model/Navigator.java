package dev.reins.app.console.timeline.model;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Where the supervisor is on a timeline, and what they have selected there. */
public final class Navigator {
    private static final long FIRST_VIEW_NANOS = Duration.ofSeconds(20).toNanos();
    /** With nothing going on, the view comes to rest this long after the last event, and so costs nothing. */
    private static final long RUN_OUT_NANOS = Duration.ofSeconds(1).toNanos();

    private static final double REACH = 4;

    private final Timeline timeline;
    private final boolean live;
    private Viewport view;
    private final BooleanProperty following = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Pick> pick = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Stretch> stretch = new SimpleObjectProperty<>();
    private final LongProperty playhead = new SimpleLongProperty();
    private long edgeNanos;

    private Navigator(Timeline timeline, boolean live, long edgeNanos) {
        this.timeline = timeline;
        this.live = live;
        this.edgeNanos = edgeNanos;
        Viewport first = new Viewport(timeline.originNanos(), FIRST_VIEW_NANOS, 1000);
        view = live ? first : first.showing(whole());
        following.set(live);
        playhead.set(timeline.originNanos());
    }

    public static Navigator live(Timeline timeline) {
        return new Navigator(timeline, true, timeline.originNanos());
    }

    public static Navigator recorded(Timeline timeline, long endNanos) {
        return new Navigator(timeline, false, endNanos);
    }

    public Timeline timeline() {
        return timeline;
    }

    public boolean isLive() {
        return live;
    }

    public Viewport view() {
        return view;
    }

    public BooleanProperty following() {
        return following;
    }

    public ObjectProperty<@Nullable Pick> pick() {
        return pick;
    }

    /** The stretch that is marked for a replay, an export or a shortcut. */
    public ObjectProperty<@Nullable Stretch> stretch() {
        return stretch;
    }

    /** The moment of a recording that is on show. */
    public LongProperty playhead() {
        return playhead;
    }

    /** Up to where a span that goes on is drawn. */
    public long edgeNanos() {
        return edgeNanos;
    }

    public Stretch whole() {
        return new Stretch(timeline.extent().fromNanos(), edgeNanos);
    }

    /** Live: time has passed. The view moves by whole pixels, so that what it shows does not shimmer. */
    public void advance(long nowNanos) {
        // Then it fills the rest of the view, a second at a time, and pushes nothing out of it.
        long filledNanos = following.get()
                ? Math.min(
                        nowNanos - (nowNanos - timeline.originNanos()) % RUN_OUT_NANOS,
                        view.toNanos() - view.nanos() / 50)
                : Long.MIN_VALUE;
        long restNanos = Math.max(timeline.extent().toNanos() + RUN_OUT_NANOS, filledNanos);
        edgeNanos = Math.max(edgeNanos, timeline.isBusy() ? nowNanos : Math.min(nowNanos, restNanos));
        if (following.get()) {
            Viewport now = view();
            long pixel = Math.max(1, now.nanosAt(1) - now.fromNanos());
            long ahead = Math.max(0, edgeNanos + now.nanos() / 50 - now.nanos() - timeline.originNanos());
            view = now.startingAt(timeline.originNanos() + ahead / pixel * pixel);
        }
    }

    public void resize(double width) {
        view = view.withWidth(width);
    }

    /** While it follows, it goes on doing so. */
    public void zoom(double factor, double x) {
        view = bounded(view.zoomed(factor, following.get() ? view.xOf(edgeNanos) : x));
    }

    /** Zooms about what is selected, the playhead or the middle. */
    public void zoom(double factor) {
        Pick picked = pick.get();
        double x = view.xOf(picked != null ? picked.startNanos() : live ? Long.MIN_VALUE : playhead.get());
        zoom(factor, x >= 0 && x <= view.width() ? x : view.width() / 2);
    }

    public void pan(double pixels) {
        moveTo(view.startingAt(view.nanosAt(pixels)));
    }

    public void fit(Stretch part) {
        moveTo(view.showing(part));
    }

    /** Brings the instant into view, if it is not. */
    public void reveal(long nanos) {
        moveTo(nanos < view.fromNanos() || nanos > view.toNanos() ? view.centredOn(nanos) : view());
    }

    /** Turns the page if the instant has left the view, and goes on following. */
    public void keepInView(long nanos) {
        if (nanos < view.fromNanos() || nanos > view.toNanos()) {
            view = view.startingAt(nanos - view.nanos() / 10);
        }
    }

    /** Stops at a refusal or a change of state, and selects it. */
    public void stopAt(long nanos) {
        seek(nanos);
        reveal(nanos);
        for (Lane lane : timeline.lanes()) {
            int at = lane.top().firstStartingAfter(nanos) - 1;
            if ((lane.kind() == Lane.Kind.SESSION || lane.kind() == Lane.Kind.REFUSALS)
                    && at >= 0
                    && lane.top().start(at) == nanos) {
                pick.set(Pick.Span.of(lane, lane.top(), at));
            }
        }
    }

    public void seek(long nanos) {
        playhead.set(clamped(nanos));
    }

    public void mark(long oneNanos, long otherNanos) {
        following.set(false);
        Stretch marked = Stretch.between(clamped(oneNanos), clamped(otherNanos));
        stretch.set(marked.nanos() == 0 ? null : marked);
    }

    /** Moves the start or the end of the marked stretch to the playhead, or, live, to the selection or the latest moment. */
    public void markEdge(boolean start) {
        Pick picked = pick.get();
        long nanos =
                !live ? playhead.get() : picked == null ? edgeNanos : start ? picked.startNanos() : picked.endNanos();
        Stretch old = Objects.requireNonNullElse(stretch.get(), whole());
        mark(nanos, start ? old.toNanos() : old.fromNanos());
    }

    /** The selected span's time, or else the marked stretch. */
    public Optional<Stretch> selection() {
        return switch (pick.get()) {
            case Pick.Span span ->
                Optional.of(Stretch.between(span.startNanos(), Math.min(span.endNanos(), edgeNanos)));
            case Pick.Tick(long nanos) -> Optional.of(new Stretch(nanos - 4_000_000, nanos + 4_000_000));
            case null -> Optional.ofNullable(stretch.get());
        };
    }

    /** {@code y} is measured as the tracks are, of which a later one covers an earlier. */
    public Optional<Pick> pickAt(List<Track> tracks, double x, double y) {
        return tracks.reversed().stream()
                .filter(track -> y >= track.top() && y < track.bottom())
                .findFirst()
                .flatMap(
                        track -> track.nearest(timeline, (int) ((y - track.top()) / Track.ROW_HEIGHT), view.nanosAt(x)))
                .filter(found -> view.xOf(found.startNanos()) <= x + REACH
                        && view.xOf(found.endNanos()) >= x - (found instanceof Pick.Tick ? Track.WIDEST_BAR : REACH));
    }

    /** Selecting freezes the view, so that the selection stays in it. */
    public void select(Pick picked) {
        pick.set(picked);
        seek(picked.startNanos());
        reveal(Math.clamp(view.nanosAt(view.width() / 2), picked.startNanos(), picked.endNanos()));
    }

    public void select(CallRecord call) {
        reveal(call.startNanos());
        for (Lane lane : timeline.lanesIn(view.fromNanos(), view.toNanos()).reversed()) {
            long nanos = lane.kind() == Lane.Kind.REFUSALS ? call.endNanos() : call.startNanos();
            for (Row row : lane.kind() == Lane.Kind.INPUT ? List.<Row>of() : lane.rows()) {
                Pick.Span span = new Pick.Span(lane, row, nanos, call);
                if (span.index() >= 0 && row.item(span.index()).equals(call)) {
                    select(span);
                    return;
                }
            }
        }
    }

    /** Selects the next span or tick along the selection's row, to the right for 1 and to the left for -1. */
    public void stepAlong(int direction) {
        switch (pick.get()) {
            case Pick.Span span ->
                select(Pick.Span.of(
                        span.lane(),
                        span.row(),
                        Math.clamp(
                                (long) span.index() + direction,
                                0,
                                Math.max(0, span.row().size() - 1))));
            case Pick.Tick(long nanos) -> {
                Series ticks = timeline.lateness();
                select(new Pick.Tick(
                        ticks.nanosAt(Math.clamp((long) ticks.firstFrom(nanos) + direction, 0, ticks.size() - 1))));
            }
            case null -> pan(direction * view.width() / 8);
        }
    }

    /** Selects what is nearest in time on the next row, below for 1 and above for -1. */
    public void stepAcross(int direction) {
        Pick picked = pick.get();
        long nanos = picked == null ? view.nanosAt(view.width() / 2) : picked.startNanos();
        List<Pick> column = new ArrayList<>();
        for (Track track : Track.layOut(timeline, view(), Integer.MAX_VALUE)) {
            int depth = track.content() instanceof Track.Spans spans
                    ? spans.depth()
                    : track.content() == Track.Graph.LATENESS ? 1 : 0;
            IntStream.range(0, depth)
                    .forEach(row -> track.nearest(timeline, row, nanos).ifPresent(column::add));
        }
        int at = IntStream.range(0, column.size())
                .filter(i -> shareRow(column.get(i), picked))
                .findFirst()
                .orElse(-1);
        if (!column.isEmpty()) {
            select(column.get(Math.clamp((long) at + direction, 0, column.size() - 1)));
        }
    }

    private static boolean shareRow(Pick one, @Nullable Pick other) {
        return one instanceof Pick.Span span
                ? other instanceof Pick.Span second && span.row().equals(second.row())
                : other instanceof Pick.Tick;
    }

    private long clamped(long nanos) {
        return Math.clamp(nanos, timeline.originNanos(), Math.max(edgeNanos, timeline.originNanos()));
    }

    private void moveTo(Viewport next) {
        following.set(false);
        view = bounded(next);
    }

    /** Some of the timeline always stays in view. */
    private Viewport bounded(Viewport next) {
        long margin = next.nanos() / 10;
        long earliest = timeline.originNanos() - next.nanos() + margin;
        return next.startingAt(Math.clamp(next.fromNanos(), earliest, Math.max(earliest, edgeNanos - margin)));
    }
}
