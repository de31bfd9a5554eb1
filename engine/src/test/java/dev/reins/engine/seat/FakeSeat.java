package dev.reins.engine.seat;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyLayout.Keystroke;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.FrameSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A seat in memory, with one game window that has the focus. It records what is flushed to it. */
public final class FakeSeat implements Seat, InputSink, Desktop {
    public static final long GAME = 0x400001;
    public static final long OTHER = 0x600001;
    public static final KeyLayout US = usLayout();

    private volatile FrameSource frames = (_, _) -> {
        throw new Refusal(Code.NO_USABLE_FRAME, "The fake seat shows nothing.");
    };

    /** Something that reached the system. */
    public sealed interface Event {}

    public record Press(Input input) implements Event {}

    public record Release(Input input) implements Event {}

    public record MoveBy(int dx, int dy) implements Event {}

    public record MoveTo(int x, int y) implements Event {}

    public record Scroll(ScrollDirection direction) implements Event {}

    private final List<Event> queued = new ArrayList<>();
    private final List<Event> emitted = new ArrayList<>();
    private final InputSet down = new InputSet();
    private final Map<Long, Rect> areas = new LinkedHashMap<>();
    private final List<Rect> covers = new ArrayList<>();
    private Consumer<Event> observer = _ -> {};
    private Runnable afterAnswering = () -> {};
    private SeatEvents listener;
    private KeyLayout layout = US;
    private Point pointer = new Point(500, 350);
    private long focused = GAME;
    private long watched;
    private boolean captured;
    private boolean lost;
    private boolean keepsFocus;
    private int doubleClickQuestions;

    public FakeSeat() {
        areas.put(GAME, new Rect(100, 50, 800, 600));
        areas.put(OTHER, new Rect(950, 50, 200, 200));
    }

    /** Everything flushed so far, in order. */
    public synchronized List<Event> emitted() {
        return List.copyOf(emitted);
    }

    /** As {@link #emitted}, and forgets them. */
    public synchronized List<Event> takeEmitted() {
        List<Event> taken = emitted();
        emitted.clear();
        return taken;
    }

    /** Is called with each event just after it takes effect. */
    public synchronized void onEmit(Consumer<Event> observer) {
        this.observer = observer;
    }

    /** Runs once, after the next answer about the focus is made and before it arrives. */
    public synchronized void whileAnswering(Runnable meanwhile) {
        afterAnswering = meanwhile;
    }

    public synchronized Set<Input> down() {
        return Set.copyOf(down.toList());
    }

    public synchronized void focus(long window) {
        long before = focused;
        focused = window;
        if (listener != null && watched != 0 && before != window) {
            if (before == watched) {
                listener.focusLost();
            } else if (window == watched) {
                listener.focusGained();
            }
        }
    }

    /** The focus moves, and nobody is told. */
    public synchronized void focusUnheard(long window) {
        focused = window;
    }

    /** From now on the focus goes to no window that asks for it, as some window managers have it. */
    public synchronized void withholdFocus() {
        keepsFocus = true;
    }

    /** Moves a window, or opens one. */
    public synchronized void place(long window, Rect clientArea) {
        areas.put(window, clientArea);
    }

    public synchronized void destroy(long window) {
        areas.remove(window);
        if (focused == window) {
            focused = 0;
        }
        if (listener != null && watched == window) {
            listener.focusLost();
        }
    }

    /** Puts a popup over this part of the screen. */
    public synchronized void cover(Rect screenArea) {
        covers.add(screenArea);
    }

    public synchronized void capturePointer(boolean captured) {
        this.captured = captured;
    }

    public synchronized void setLayout(KeyLayout layout) {
        this.layout = layout;
    }

    /** The input comes up, and nobody is told. */
    public synchronized void lose(Input input) {
        down.remove(input);
    }

    /** The input goes down, and nobody is told, as when a release is lost. */
    public synchronized void stick(Input input) {
        down.add(input);
    }

    public synchronized void personPresses(Input input) {
        down.add(input);
        listener.personPressed(input);
    }

    public synchronized void personReleases(Input input) {
        down.remove(input);
        listener.personReleased(input);
    }

    public synchronized void personMoves(int dx, int dy) {
        pointer = pointer.plus(dx, dy);
        listener.personActed();
    }

    public synchronized void loseDisplay() {
        lost = true;
        if (listener != null) {
            listener.seatLost("The display was lost");
        }
    }

    @Override
    public InputSink sink() {
        return this;
    }

    @Override
    public SeatProbe probe() {
        return this;
    }

    /** Sets what a capture of any window gives. */
    public void show(FrameSource pictures) {
        frames = pictures;
    }

    @Override
    public FrameSource frames() {
        return frames;
    }

    @Override
    public Desktop desktop() {
        return this;
    }

    @Override
    public synchronized void listen(SeatEvents events) {
        listener = events;
    }

    @Override
    public synchronized void watch(long window) {
        watched = window;
    }

    @Override
    public synchronized void close() {
        lost = true;
    }

    @Override
    public synchronized void press(Input input) {
        queued.add(new Press(input));
    }

    @Override
    public synchronized void release(Input input) {
        queued.add(new Release(input));
    }

    @Override
    public synchronized void moveBy(int dx, int dy) {
        queued.add(new MoveBy(dx, dy));
    }

    @Override
    public synchronized void moveTo(int screenX, int screenY) {
        queued.add(new MoveTo(screenX, screenY));
    }

    @Override
    public synchronized void scroll(ScrollDirection direction) {
        queued.add(new Scroll(direction));
    }

    @Override
    public synchronized void flush() {
        List<Event> batch = List.copyOf(queued);
        queued.clear();
        requireDisplay();
        for (Event event : batch) {
            switch (event) {
                case Press(Input input) -> down.add(input);
                case Release(Input input) -> down.remove(input);
                case MoveBy(int dx, int dy) -> pointer = captured ? pointer : pointer.plus(dx, dy);
                case MoveTo(int x, int y) -> pointer = new Point(x, y);
                case Scroll _ -> {}
            }
            emitted.add(event);
            observer.accept(event);
        }
    }

    @Override
    public synchronized Focus focusOf(long window) {
        requireDisplay();
        if (!areas.containsKey(window)) {
            return Focus.WINDOW_GONE;
        }
        Focus answer = focused == window ? Focus.HELD : Focus.ELSEWHERE;
        Runnable meanwhile = afterAnswering;
        afterAnswering = () -> {};
        meanwhile.run();
        return answer;
    }

    @Override
    public synchronized void giveFocus(long window) {
        if (areas.containsKey(window) && !keepsFocus) {
            focus(window);
        }
    }

    @Override
    public synchronized Optional<Rect> clientArea(long window) {
        requireDisplay();
        return Optional.ofNullable(areas.get(window));
    }

    @Override
    public synchronized Point pointer() {
        return pointer;
    }

    @Override
    public synchronized boolean isOnTopAt(long window, Point screen) {
        return clientArea(window).filter(area -> area.contains(screen)).isPresent()
                && covers.stream().noneMatch(cover -> cover.contains(screen));
    }

    @Override
    public synchronized boolean pointerCaptured() {
        return captured;
    }

    @Override
    public synchronized void readDown(InputSet into) {
        requireDisplay();
        into.copyFrom(down);
    }

    @Override
    public synchronized List<WindowInfo> windows() {
        return areas.keySet().stream()
                .flatMap(window -> describe(window).stream())
                .toList();
    }

    @Override
    public synchronized Optional<WindowInfo> describe(long window) {
        String title = window == GAME ? "Game" : "Other";
        return clientArea(window)
                .map(_ -> new WindowInfo(window, title.toLowerCase(Locale.ROOT), title, focused == window, 0));
    }

    @Override
    public synchronized KeyLayout layout() {
        return layout;
    }

    @Override
    public synchronized int doubleClickMillis() {
        doubleClickQuestions++;
        return 400;
    }

    public synchronized int doubleClickQuestions() {
        return doubleClickQuestions;
    }

    @Override
    public synchronized Optional<String> whyNotArm(long window) {
        return Optional.empty();
    }

    private void requireDisplay() {
        if (lost) {
            throw new SeatException("The display was lost");
        }
    }

    private static KeyLayout usLayout() {
        // In the order of Key's constants, from KeyA to Slash.
        String plain = "abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;',./";
        String shifted = "ABCDEFGHIJKLMNOPQRSTUVWXYZ)!@#$%^&*(~_+{}|:\"<>?";
        Map<Integer, Keystroke> strokes = new HashMap<>();
        for (int i = 0; i < plain.length(); i++) {
            strokes.put(plain.codePointAt(i), new Keystroke((Key) InputSet.inputAt(i), List.of()));
            strokes.put(shifted.codePointAt(i), new Keystroke((Key) InputSet.inputAt(i), List.of(Key.SHIFT_LEFT)));
        }
        strokes.put((int) ' ', new Keystroke(Key.SPACE, List.of()));
        strokes.put((int) '\n', new Keystroke(Key.ENTER, List.of()));
        strokes.put((int) '\t', new Keystroke(Key.TAB, List.of()));
        return new KeyLayout(Map.copyOf(strokes), Map.of());
    }
}
