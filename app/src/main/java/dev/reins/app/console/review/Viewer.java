package dev.reins.app.console.review;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dividers;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Poller;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.held.HeldPanel;
import dev.reins.app.console.held.Hold;
import dev.reins.app.console.live.FrameView;
import dev.reins.app.console.live.Overlay;
import dev.reins.app.console.timeline.TimelinePanel;
import dev.reins.app.console.timeline.model.Glance;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.recording.Summary;
import dev.reins.engine.geometry.Rect;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One recording on show: its picture, what was held, and its timeline, all at the playhead. */
final class Viewer {
    private static final long TENTH_NANOS = 100_000_000;

    private final ConsoleContext context;
    private final String id;
    private final Reader reader;
    private final Loader loader;
    private final Navigator navigator;
    private final Playback playback;
    private final FrameView picture = new FrameView();
    private final Label source = Ui.label("", "caption");
    private final Label notes = Ui.chip("", Tone.ACCENT);
    private final HeldPanel held;
    private final TimelinePanel timeline;
    private final Region root;
    private final Runnable stopPulse;
    private final Poller<Optional<Reader.Still>> seeker;
    private Reader.@Nullable Still still;
    private @Nullable Wish asked;

    private record Wish(long nanos, Rect room) {}

    Viewer(ConsoleContext context, Summary summary, Reader reader, long endNanos, Sharing sharing) {
        this.context = context;
        this.reader = reader;
        id = summary.id();
        loader = new Loader(endNanos);
        navigator = Navigator.recorded(new Timeline(0, Timeline.Room.RECORDING), endNanos);
        playback = new Playback(navigator);
        held = HeldPanel.recorded(context);
        timeline = new TimelinePanel(context, navigator, notes);
        seeker = new Poller<>(context.threads(), this::show, this::showFailure);
        notes.setId("review-notes");
        picture.setId("review-picture");
        picture.explain(Feather.FILM, "Opening", "");
        Node screen = Ui.panel(
                Listing.startOf(summary),
                Ui.column("screen", Ui.growing(picture), Transport.of(navigator, playback, this::jump)),
                source,
                sharing.replayButton(summary, navigator),
                sharing.exportButton(summary, navigator));
        SplitPane rows = new SplitPane(
                Dividers.keep(context, "review.top", new SplitPane(screen, held.root()), 0.64), timeline.root());
        rows.setOrientation(Orientation.VERTICAL);
        root = Dividers.keep(context, "review.rows", rows, 0.6);
        // Only a move from outside a beat, or each beat of a playback would ask for the next.
        navigator.playhead().subscribe((_, _) -> {
            if (!navigator.following().get()) {
                context.pulse().hurry();
            }
        });
        stopPulse = context.pulse().eachWhileShown(root, snapshot -> refresh(snapshot.nanos()));
        context.threads().inBackground(this::load, context.notices()::problem);
        context.pulse().hurry();
    }

    Region root() {
        return root;
    }

    /** Goes to where the other was, if that showed this recording before it grew. */
    void takeOverFrom(Viewer other) {
        if (id.equals(other.id)) {
            navigator.seek(other.navigator.playhead().get());
            navigator.stretch().set(other.navigator.stretch().get());
        }
    }

    void close() {
        stopPulse.run();
        loader.close();
        held.dispose();
        timeline.dispose();
        context.threads().inBackground(reader::close, context.notices()::problem);
    }

    private void load() {
        loader.read(() -> context.host().recordings().open(id));
    }

    private void refresh(long nowNanos) {
        Timeline recorded = navigator.timeline();
        double loaded = loader.fill(recorded);
        notes.setText(
                loaded < 1
                        ? (loader.isLoading() ? "Reading, " : "Unreadable after ") + (int) (loaded * 100) + "%"
                        : "Too long to show before "
                                + Times.clock(recorded.extent().fromNanos(), 1_000_000_000));
        Ui.show(notes, loaded < 1 || recorded.extent().fromNanos() > 0);
        if (loader.isLoading()) {
            context.pulse().hurry();
        } else if (navigator.following().get()) {
            context.pulse().keepMoving();
        }
        playback.advance(nowNanos);
        long nanos = navigator.playhead().get();
        held.show(Hold.at(recorded, nanos), Glance.at(recorded, nanos), nanos);
        picture.overlay(new Overlay(List.of(), Overlay.Motion.at(recorded, nanos)));
        seek(new Wish(nanos, picture.room()));
    }

    private void seek(Wish wish) {
        if (!wish.equals(asked)) {
            asked = wish;
            seeker.ask(() -> reader.stillAt(wish.nanos(), wish.room()));
        }
    }

    private void showFailure(Throwable failure) {
        still = null;
        picture.explain(Feather.EYE_OFF, "This picture cannot be read", Notices.explain(failure));
    }

    private void show(Optional<Reader.Still> found) {
        if (found.isEmpty()) {
            picture.explain(Feather.EYE_OFF, "No picture was recorded", "The timeline and the held input still play.");
        } else if (!found.get().equals(still)) {
            still = found.get();
            String agent = still.recorded().agent();
            picture.show(
                    still.frame(),
                    still.recorded().windowWidth(),
                    still.recorded().windowHeight());
            source.setText((agent == null ? "Keyframe" : "Seen by " + Words.line(agent, 24)) + " at "
                    + Times.clock(still.recorded().nanos(), TENTH_NANOS));
        }
    }

    private void jump(boolean forward) {
        long from = navigator.playhead().get();
        context.threads()
                .inBackground(
                        () -> reader.landmark(from, forward),
                        found -> found.ifPresentOrElse(
                                navigator::stopAt,
                                () -> context.notices()
                                        .tell("There is no " + (forward ? "later" : "earlier") + " refusal or pause.")),
                        context.notices()::problem);
    }
}
