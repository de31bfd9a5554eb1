package dev.reins.engine.executor;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Session;
import org.jspecify.annotations.Nullable;

/** Where the pointer is, and whether using it there stays inside the game's window. Points are in its client area. */
final class Pointer {
    /** Toolkits pair two clicks only when they are within a few pixels; this is well beyond any of them. */
    private static final int DOUBLE_CLICK_REACH = 32;

    private static final long DOUBLE_CLICK_MARGIN_NANOS = 30_000_000;
    static final Button[] BUTTONS = Button.values();

    private final Session session;
    private final Emitter emitter;
    private boolean wasCaptured;
    private @Nullable Point pretended;
    private @Nullable Point lastClick;
    private long lastClickNanos;

    private long usedNanos = Long.MIN_VALUE;

    Pointer(Session session, Emitter emitter) {
        this.session = session;
        this.emitter = emitter;
    }

    boolean anyButtonDown() {
        for (Button button : BUTTONS) {
            if (emitter.isDown(button)) {
                return true;
            }
        }
        return false;
    }

    /** A pressed button grabs the pointer too, so while one is down the answer can only turn to no. */
    boolean isCaptured() {
        wasCaptured = (wasCaptured || !anyButtonDown()) && probe().pointerCaptured();
        return wasCaptured;
    }

    /** In screen pixels. */
    Rect clientArea() {
        return probe().clientArea(game().windowId())
                .orElseThrow(() -> new Refusal(Code.NOT_ARMED, "The game's window is gone."));
    }

    Point position(Rect clientArea) {
        return session.dryRun() && pretended != null
                ? pretended
                : probe().pointer().plus(-clientArea.x(), -clientArea.y());
    }

    void requireFree() {
        if (isCaptured()) {
            throw new Refusal(
                    Code.POINTER_CAPTURED,
                    "The game has captured the pointer to steer its camera. Aim with look, turn or look_at, and click with no target.");
        }
    }

    void requireInGame(Point point, Rect clientArea) {
        Point screen = point.plus(clientArea.x(), clientArea.y());
        if (!clientArea.contains(screen)) {
            throw new Refusal(
                    Code.OUT_OF_BOUNDS,
                    "The pointer would act at " + point.x() + ", " + point.y()
                            + ", outside the game's window. Give a target inside it.");
        }
        if (!probe().isOnTopAt(game().windowId(), screen)) {
            throw new Refusal(
                    Code.TARGET_COVERED,
                    "That spot is off the screen, or under another window, which your frames do not show. Aim elsewhere; if you have just opened a menu, try Escape.");
        }
    }

    void moveTo(Point point, Rect clientArea, long job, long nowNanos) {
        pretended = new Rect(0, 0, clientArea.width(), clientArea.height()).nearest(point);
        emitter.moveTo(pretended, clientArea, job, nowNanos);
    }

    /** A tick's motion goes out with its presses, so until then nobody can tell where one would land. */
    boolean isMoving() {
        return emitter.hasMotion();
    }

    /** A button or the wheel has been judged where the pointer is, so it stays there for this tick. */
    void use(long nowNanos) {
        usedNanos = nowNanos;
    }

    boolean mustStay(long nowNanos) {
        return usedNanos == nowNanos;
    }

    void clicked(Point point, long nowNanos) {
        lastClick = point;
        lastClickNanos = nowNanos;
    }

    /** From when a click where the pointer is counts as a single one. A captured pointer fires, and is never held up. */
    long singleClickFromNanos(int doubleClickMillis, long nowNanos) {
        long fromNanos = lastClickNanos + Choreographer.millis(doubleClickMillis) + DOUBLE_CLICK_MARGIN_NANOS;
        boolean wouldPair = lastClick != null
                && nowNanos < fromNanos
                && !isCaptured()
                && lastClick.distanceTo(position(clientArea())) <= DOUBLE_CLICK_REACH;
        return wouldPair ? fromNanos : nowNanos;
    }

    private SeatProbe probe() {
        return game().seat().probe();
    }

    private Game game() {
        return session.view().requireGame();
    }
}
