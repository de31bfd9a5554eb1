package dev.reins.engine.provider.screen;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.session.Game;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Glance;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.sight.MarkPainter;
import dev.reins.engine.sight.Scaling;
import dev.reins.engine.sight.Settling;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes observations. */
final class Observer {
    /** The kind of image file. */
    enum Format {
        JPEG,
        PNG
    }

    /** {@code region} is in pixels of the image of {@code observation}, by default the caller's latest whole one. */
    record Request(
            int maxWidth,
            Format format,
            boolean marks,
            boolean drawMarks,
            Duration settle,
            @Nullable Rect region,
            @Nullable Long observation) {}

    /** {@code changed} is null for a caller's first look at a window, and {@code settled} unless it asked. */
    record Result(
            long observation,
            int width,
            int height,
            double scale,
            int windowWidth,
            int windowHeight,
            long ageMs,
            boolean pointerCaptured,
            @Nullable Double changed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean settled,

            List<MarkRow> marks,
            Format format,
            String imageBase64) {}

    private record Taken(Observation observation, Glance glance, String imageBase64) {}

    private final Viewpoint viewpoint;
    private final Marker marker;
    private final ImageCodec codec;
    private final Time time;
    private final Consumer<Observed> listener;
    private final FramePool frames;
    private final AtomicLong lastId = new AtomicLong();

    Observer(
            Viewpoint viewpoint,
            FramePool frames,
            Marker marker,
            ImageCodec codec,
            Time time,
            Consumer<Observed> listener) {
        this.viewpoint = viewpoint;
        this.frames = frames;
        this.marker = marker;
        this.codec = codec;
        this.time = time;
        this.listener = listener;
    }

    Result observe(Job job, Request request) {
        AgentId agent = job.caller().agent();
        Game game = viewpoint.game();
        UnaryOperator<Rect> shownOf = partWanted(agent, request);
        Boolean settled = request.settle().isZero()
                ? null
                : Settling.await(
                        time,
                        request.settle(),
                        () -> look(job, game, frame -> new Glance(part(frame, shownOf.apply(frame.bounds())))));
        Taken taken = look(job, game, frame -> take(agent, game, frame, shownOf.apply(frame.bounds()), request));
        Observation observation = taken.observation();
        Optional<Glance> before = viewpoint.observations().add(agent, observation, taken.glance());
        listener.accept(Observed.of(agent, observation));
        Transform transform = observation.transform();
        return new Result(
                observation.id(),
                transform.image().width(),
                transform.image().height(),
                transform.scale(),
                transform.window().width(),
                transform.window().height(),
                TimeUnit.NANOSECONDS.toMillis(
                        time.nanos() - observation.snapshot().capturedNanos()),
                game.seat().desktop().pointerCaptured(),
                before.map(earlier -> Math.round(taken.glance().changeSince(earlier) * 1e4) / 1e4)
                        .orElse(null),
                settled,
                observation.marks().stream()
                        .map(kept -> MarkRow.of(kept.mark(), transform.toImage(kept.box())))
                        .toList(),
                request.format(),
                taken.imageBase64());
    }

    private <T> T look(Job job, Game game, Function<Frame, T> work) {
        return frames.forObserver(game, frame -> {
            // Asked with the frame in hand, as a person may have taken the controls during a wait.
            job.requireNotCancelled();
            viewpoint.requireMayLook(job.caller());
            return work.apply(frame);
        });
    }

    /** From the window, at whatever size it then has, to the part of it that is to be shown. */
    private UnaryOperator<Rect> partWanted(AgentId agent, Request request) {
        if (request.region() == null) {
            return window -> window;
        }
        Transform transform = viewpoint.transformOf(agent, request.observation());
        Rect region = transform.toWindow(request.region());
        return window -> Scaling.cover(region, transform.window(), window);
    }

    private Taken take(AgentId agent, Game game, Frame frame, Rect shown, Request request) {
        List<KeptMark> marks = request.marks() ? marker.marksIn(agent, game, frame, shown) : List.of();
        Frame small = frame.fittedTo(Snapshot.MAX_SIDE, Snapshot.MAX_SIDE);
        Snapshot snapshot = new Snapshot(codec.jpeg(small), frame.capturedNanos());
        Glance glance = new Glance(small);
        // With the default options the image is the snapshot, which is then scaled and encoded only once.
        boolean sameAsSmall =
                shown.equals(frame.bounds()) && small.width() == Math.min(frame.width(), request.maxWidth());
        Frame image = sameAsSmall ? small : part(frame, shown).fittedTo(request.maxWidth(), Integer.MAX_VALUE);
        Transform transform = new Transform(frame.bounds(), shown, image.bounds());
        List<KeptMark> drawn = request.drawMarks() ? marks : List.of();
        MarkPainter.draw(
                image,
                drawn.stream()
                        .collect(
                                Collectors.toMap(kept -> kept.mark().number(), kept -> transform.toImage(kept.box()))));
        byte[] file = switch (request.format()) {
            case JPEG -> sameAsSmall && drawn.isEmpty() ? snapshot.jpeg() : codec.jpeg(image);
            case PNG -> codec.png(image);
        };
        return new Taken(
                new Observation(lastId.incrementAndGet(), game, transform, snapshot, marks, List.of()),
                glance,
                Base64.getEncoder().encodeToString(file));
    }

    private static Frame part(Frame frame, Rect shown) {
        return shown.equals(frame.bounds()) ? frame : frame.crop(shown);
    }
}
