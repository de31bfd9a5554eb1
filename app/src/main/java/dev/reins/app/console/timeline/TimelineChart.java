package dev.reins.app.console.timeline;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.paint.Surface;
import dev.reins.app.console.timeline.model.Details;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Pick;
import dev.reins.app.console.timeline.model.Track;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The timeline's canvas, with its mouse and keys. */
final class TimelineChart {
    record Use(String does, String how) {}

    static final List<Use> KEYS = List.of(
            new Use("Pan", "Drag, or A and D"),
            new Use("Zoom", "Wheel, or W and S"),
            new Use("Select", "Click, or the arrow keys"),
            new Use("Mark a stretch", "Shift+drag, or [ and ]"),
            new Use("Mark the selection", "M"),
            new Use("Fit the selection, or everything", "F"),
            new Use("Follow or freeze; in a recording, play", "Space"),
            new Use("Clear", "Esc"));
    static final double ZOOM_STEP = 1.6;

    private static final double WHEEL_PIXELS_A_STEP = 60;

    private final Navigator navigator;
    private final Surface<Sheet> surface;
    private final ScrollBar scroll = new ScrollBar();
    private final HBox root;
    private List<Track> tracks = List.of();
    private Drag drag = Drag.NONE;
    private long anchorNanos;
    private double lastX;
    private double lastY;

    private enum Drag {
        NONE,
        PAN,
        MARK,
        SCRUB
    }

    TimelineChart(ConsoleContext context, Navigator navigator) {
        this.navigator = navigator;
        surface = new Surface<>(context.theme(), new SheetPainter(navigator.timeline(), context.owners())::paint);
        surface.setId("timeline-chart");
        surface.setFocusTraversable(true);
        surface.setAccessibleText("Timeline");
        surface.setAccessibleHelp(
                KEYS.stream().map(use -> use.does() + ": " + use.how()).collect(Collectors.joining(". ")));
        surface.setOnMouseMoved(this::note);
        surface.setOnMousePressed(this::pressed);
        surface.setOnMouseDragged(this::dragged);
        surface.setOnMouseReleased(this::released);
        surface.setOnScroll(this::wheeled);
        surface.setOnKeyPressed(this::typed);
        surface.widthProperty().subscribe((_, width) -> navigator.resize(width.doubleValue() - Sheet.GUTTER));
        scroll.setOrientation(Orientation.VERTICAL);
        scroll.setUnitIncrement(Track.ROW_HEIGHT);
        root = new HBox(Ui.growing(surface), scroll);
        scroll.setMinHeight(0);
        navigator.pick().subscribe((_, pick) -> {
            surface.setAccessibleText(
                    pick == null
                            ? "Timeline"
                            : Details.of(pick, navigator.timeline()).spoken());
            scrollTo(pick);
        });
    }

    Region root() {
        return root;
    }

    void refresh(long revision) {
        double room = surface.getHeight() - Sheet.RULER;
        // Lanes would come and go under the pointer.
        if (drag == Drag.NONE) {
            tracks = Track.layOut(navigator.timeline(), navigator.view(), room);
        }
        double lanes = tracks.get(tracks.size() - 3).bottom();
        double hidden = Math.max(0, lanes - laneRoom());
        scroll.setMax(hidden);
        scroll.setVisibleAmount(hidden * laneRoom() / lanes);
        scroll.setValue(Math.min(scroll.getValue(), hidden));
        scroll.setVisible(hidden > 0);
        surface.show(new Sheet(
                revision,
                navigator.view(),
                navigator.edgeNanos(),
                scrolled(),
                hover(),
                navigator.pick().get(),
                navigator.stretch().get(),
                navigator.isLive() ? null : navigator.playhead().get(),
                surface.isFocusVisible()));
    }

    void dispose() {
        surface.dispose();
    }

    /** The two graphs come last, and the lanes have what is above them. */
    private double laneRoom() {
        return tracks.get(tracks.size() - 2).top();
    }

    private List<Track> scrolled() {
        return tracks.stream()
                .map(track -> track.scrolledBy(Math.rint(scroll.getValue())))
                .toList();
    }

    private Optional<Pick> pickAt(double x, double y) {
        return x < Sheet.GUTTER || y < Sheet.RULER
                ? Optional.empty()
                : navigator.pickAt(scrolled(), x - Sheet.GUTTER, y - Sheet.RULER);
    }

    private Sheet.@Nullable Hover hover() {
        return !surface.isHover() || drag != Drag.NONE
                ? null
                : pickAt(lastX, lastY)
                        .map(pick -> new Sheet.Hover(
                                Details.of(pick, navigator.timeline()).brief(), lastX, lastY))
                        .orElse(null);
    }

    private void scrollTo(@Nullable Pick pick) {
        for (Track track : tracks) {
            if (track.content() instanceof Track.Spans spans
                    && pick instanceof Pick.Span span
                    && span.lane().equals(spans.lane())) {
                double least = track.bottom() - laneRoom();
                scroll.setValue(Math.min(track.top(), Math.max(scroll.getValue(), least)));
            }
        }
    }

    private void pressed(MouseEvent event) {
        surface.requestFocus();
        note(event);
        anchorNanos = nanosAt(event);
        boolean onRuler = event.getY() < Sheet.RULER;
        if (event.isShiftDown() || (onRuler && navigator.isLive())) {
            drag = Drag.MARK;
        } else if (onRuler) {
            drag = Drag.SCRUB;
            navigator.seek(anchorNanos);
        } else {
            drag = Drag.PAN;
        }
    }

    private void dragged(MouseEvent event) {
        if (event.isStillSincePress()) {
            return;
        }
        switch (drag) {
            case MARK -> navigator.mark(anchorNanos, nanosAt(event));
            case SCRUB -> navigator.seek(nanosAt(event));
            case PAN -> {
                navigator.pan(lastX - event.getX());
                scrollBy(lastY - event.getY());
            }
            case NONE -> {}
        }
        note(event);
    }

    private void note(MouseEvent event) {
        lastX = event.getX();
        lastY = event.getY();
    }

    private void released(MouseEvent event) {
        if (drag == Drag.PAN && event.isStillSincePress() && event.getX() >= Sheet.GUTTER) {
            pickAt(event.getX(), event.getY())
                    .ifPresentOrElse(navigator::select, () -> navigator.pick().set(null));
            navigator.seek(anchorNanos);
        }
        drag = Drag.NONE;
    }

    private void wheeled(ScrollEvent event) {
        if (event.getX() < Sheet.GUTTER) {
            scrollBy(-event.getDeltaY());
        } else if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            navigator.pan(-event.getDeltaX());
        } else {
            navigator.zoom(Math.pow(ZOOM_STEP, -event.getDeltaY() / WHEEL_PIXELS_A_STEP), event.getX() - Sheet.GUTTER);
        }
        event.consume();
    }

    private void typed(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        double page = navigator.view().width() / 8;
        switch (event.getCode()) {
            case W, PLUS, EQUALS, ADD -> navigator.zoom(1 / ZOOM_STEP);
            case S, MINUS, SUBTRACT -> navigator.zoom(ZOOM_STEP);
            case A -> navigator.pan(-page);
            case D -> navigator.pan(page);
            case LEFT -> navigator.stepAlong(-1);
            case RIGHT -> navigator.stepAlong(1);
            case UP -> navigator.stepAcross(-1);
            case DOWN -> navigator.stepAcross(1);
            case HOME -> navigator.reveal(navigator.whole().fromNanos());
            case END -> navigator.reveal(navigator.edgeNanos());
            case F -> navigator.fit(navigator.selection().orElse(navigator.whole()));
            case M -> navigator.selection().ifPresent(part -> navigator.mark(part.fromNanos(), part.toNanos()));
            case OPEN_BRACKET -> navigator.markEdge(true);
            case CLOSE_BRACKET -> navigator.markEdge(false);
            case SPACE -> navigator.following().set(!navigator.following().get());
            case ESCAPE -> {
                navigator.pick().set(null);
                navigator.stretch().set(null);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void scrollBy(double pixels) {
        scroll.setValue(Math.clamp(scroll.getValue() + pixels, 0, scroll.getMax()));
    }

    private long nanosAt(MouseEvent event) {
        return navigator
                .view()
                .nanosAt(Math.clamp(
                        event.getX() - Sheet.GUTTER, 0, navigator.view().width()));
    }
}
