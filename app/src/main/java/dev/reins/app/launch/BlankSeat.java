package dev.reins.app.launch;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.sight.FrameSource;
import dev.reins.engine.sight.Labelled;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** A seat with no display behind it, whose one window always has the focus. Its input goes nowhere. */
final class BlankSeat implements Seat, InputSink, Desktop, Grounding {
    static final WindowInfo WINDOW = new WindowInfo(1, "blank", "Blank", true, 0);

    private static final Optional<Rect> AREA = Optional.of(new Rect(0, 0, 640, 480));
    private static final KeyLayout LAYOUT = new KeyLayout(Map.of(), Map.of());

    private final InputSet down = new InputSet();

    @Override
    public InputSink sink() {
        return this;
    }

    @Override
    public SeatProbe probe() {
        return this;
    }

    @Override
    public Desktop desktop() {
        return this;
    }

    @Override
    public FrameSource frames() {
        return (_, _) -> {
            throw new Refusal(Code.NO_USABLE_FRAME, "A blank seat shows nothing.");
        };
    }

    @Override
    public void listen(SeatEvents events) {}

    @Override
    public void watch(long window) {}

    @Override
    public void close() {}

    @Override
    public void press(Input input) {
        down.add(input);
    }

    @Override
    public void release(Input input) {
        down.remove(input);
    }

    @Override
    public void moveBy(int dx, int dy) {}

    @Override
    public void moveTo(int screenX, int screenY) {}

    @Override
    public void scroll(ScrollDirection direction) {}

    @Override
    public void flush() {}

    @Override
    public Focus focusOf(long window) {
        return Focus.HELD;
    }

    @Override
    public void giveFocus(long window) {}

    @Override
    public Optional<Rect> clientArea(long window) {
        return AREA;
    }

    @Override
    public Point pointer() {
        return new Point(0, 0);
    }

    @Override
    public boolean isOnTopAt(long window, Point screen) {
        return true;
    }

    @Override
    public boolean pointerCaptured() {
        return false;
    }

    @Override
    public void readDown(InputSet into) {
        into.copyFrom(down);
    }

    @Override
    public List<WindowInfo> windows() {
        return List.of(WINDOW);
    }

    @Override
    public Optional<WindowInfo> describe(long window) {
        return Optional.of(WINDOW);
    }

    @Override
    public KeyLayout layout() {
        return LAYOUT;
    }

    @Override
    public int doubleClickMillis() {
        return 0;
    }

    @Override
    public Optional<String> whyNotArm(long window) {
        return Optional.empty();
    }

    @Override
    public Rect locate(AgentId agent, Target target) {
        return Rect.at(pointer());
    }

    @Override
    public CompletableFuture<List<String>> readLabelsAt(Point point, Predicate<String> isEnough) {
        return CompletableFuture.completedFuture(List.of());
    }

    @Override
    public CompletableFuture<List<Labelled>> readThingsAlong(List<Point> way) {
        return CompletableFuture.completedFuture(List.of());
    }

    @Override
    public Optional<Scene> scene() {
        return Optional.empty();
    }
}
