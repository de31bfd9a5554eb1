package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Action;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.sight.Sighting;
import dev.reins.engine.sight.TextReader;
import dev.reins.engine.sight.detect.Detector;
import dev.reins.engine.time.Time;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reins's eyes: the screen provider's actions, and what the rest of Reins asks of the picture. */
public final class Screen {
    public static final String PROVIDER = "screen";

    private final Viewpoint viewpoint;
    private final FramePool frames;
    private final Marker marker;
    private final Regions regions;
    private final ScreenGrounding grounding;
    private final List<Action> actions;
    private final List<Consumer<Observed>> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Observed lastMarked;

    /** What the screen provider needs from outside the engine. */
    public record Means(ImageCodec codec, TextReader reader, RegionStore regions) {}

    public Screen(Supplier<SessionView> session, Means means, Time time, Executor workers) {
        Observations observations = new Observations();
        Detector detector = new Detector(means.reader());
        viewpoint = new Viewpoint(session, observations);
        frames = new FramePool(time);
        marker = new Marker(detector, observations);
        regions = new Regions(means.regions(), viewpoint);
        marker.add(regions);
        grounding = new ScreenGrounding(
                viewpoint,
                frames,
                new GateReader(viewpoint, frames, marker, detector, time, workers),
                means.codec(),
                time);
        Observer observer = new Observer(viewpoint, frames, marker, means.codec(), time, this::announce);
        SetMarksAction setMarks = new SetMarksAction(viewpoint, means.codec(), this::showMarks);
        actions = Stream.concat(
                        Stream.of(ObserveAction.declare(observer, viewpoint), setMarks.declare()),
                        regions.actions().stream())
                .toList();
    }

    public List<Action> actions() {
        return actions;
    }

    public Grounding grounding() {
        return grounding;
    }

    /** Lends a fresh frame of the target, at its full size. The work must not keep it. */
    public <T> T withFrame(Function<Frame, T> work) {
        return frames.withFrameOf(viewpoint.game(), work);
    }

    /** Where a target was when it was observed, whatever the window shows now. */
    public Sighting sighting(AgentId agent, Target target) {
        return grounding.sighting(agent, target);
    }

    /** The target's latest observation with marks, until its caller observes without. It takes no lock. */
    public Optional<Observed> currentMarks() {
        Game game = viewpoint.session().get().game();
        return Optional.ofNullable(lastMarked)
                .filter(last -> game != null && last.game().isSameWindowAs(game));
    }

    /** The supervisor's regions on the target. Only the first call after arming reads their file. */
    public List<RegionStore.Drawn> regions() {
        Game game = viewpoint.session().get().game();
        return game == null ? List.of() : regions.of(game);
    }

    /** Adds marks that a game publishes. Running the result takes them away. */
    public Runnable addMarks(MarkSource source) {
        return marker.add(source);
    }

    /** The listener runs while the caller waits, so it only takes note. Running the result stops the listening. */
    public Runnable onObserved(Consumer<Observed> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    private void announce(Observed observed) {
        showMarks(observed);
        listeners.forEach(listener -> listener.accept(observed));
    }

    private synchronized void showMarks(Observed observed) {
        Observed last = lastMarked;
        if (!observed.marks().isEmpty()) {
            lastMarked = observed;
        } else if (last != null && last.agent().equals(observed.agent())) {
            lastMarked = null;
        }
    }
}
