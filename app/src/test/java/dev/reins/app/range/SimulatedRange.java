package dev.reins.app.range;

import dev.reins.app.range.scene.Surface;
import dev.reins.engine.calibration.Rig;
import dev.reins.engine.calibration.Stroke;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.input.Key;
import dev.reins.engine.sight.Frame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** The range's own game and renderer on a clock of the test's, with frames that can be made late, frozen or spoiled. */
final class SimulatedRange implements Rig {
    private static final int TICK_MILLIS = 4;
    private static final Page PAGE = new Page(480, 270);
    private static final Map<Long, List<Surface>> SCENERY = new HashMap<>();

    final Game game;
    int frameMillis = 16;
    int lagMillis = 20;
    boolean frozen;
    boolean playerMoves;
    Consumer<int[]> spoil = _ -> {};
    long countsRight;

    /** The share of the mouse's steps that the game never sees. */
    double dropsSteps;

    /** If not 0, each frame's counts are multiplied by this and rounded toward zero, as in Doom. */
    double roundsAfterScaling;

    private record Counts(long dueMillis, int dx, int dy) {}

    private final Compositor compositor;
    RandomGenerator luck = new SplittableRandom(1);
    private final Deque<Counts> unread = new ArrayDeque<>();
    private CompletableFuture<Long> sending = CompletableFuture.completedFuture(0L);
    private long sendingMillis;
    private long sentAtMillis;
    private long nowMillis;
    private long nextFrameMillis;
    private Turn drawnAt;
    private int[] drawn;

    SimulatedRange(long seed, double fieldOfView, MouseSettings mouse) {
        game = new Game(seed, fieldOfView, mouse);
        compositor = new Compositor(game, SCENERY.computeIfAbsent(seed, _ -> game.arena.scenery()));
    }

    Turn pose() {
        return new Turn(game.player.yaw(), game.player.pitch());
    }

    Frame frame() {
        if (drawn == null || (!frozen && !pose().equals(drawnAt))) {
            drawn = compositor.draw(PAGE);
            drawnAt = pose();
        }
        int[] pixels = drawn.clone();
        spoil.accept(pixels);
        return new Frame(PAGE.windowWidth(), PAGE.windowHeight(), pixels, nowMillis * 1_000_000);
    }

    void tap(Key key) {
        game.press(key);
        game.release(key);
        drawn = null;
    }

    @Override
    public Picture capture() {
        return new Picture(frame());
    }

    @Override
    public CompletableFuture<Long> start(Stroke stroke) {
        int steps = Math.ceilDiv(stroke.millis(), TICK_MILLIS);
        for (int step = 0; step < steps; step++) {
            unread.add(new Counts(
                    nowMillis + lagMillis + (long) step * TICK_MILLIS,
                    stroke.dx() * (step + 1) / steps - stroke.dx() * step / steps,
                    stroke.dy() * (step + 1) / steps - stroke.dy() * step / steps));
        }
        countsRight += stroke.dx();
        sendingMillis = stroke.millis();
        sentAtMillis = nowMillis + stroke.millis();
        sending = new CompletableFuture<>();
        return sending;
    }

    @Override
    public void pause(int millis) {
        nowMillis += millis;
        for (; nextFrameMillis <= nowMillis; nextFrameMillis += frameMillis) {
            double right = 0;
            while (!unread.isEmpty() && unread.peek().dueMillis <= nextFrameMillis) {
                Counts counts = unread.remove();
                if (!game.shop.isOpen() && luck.nextDouble() >= dropsSteps) {
                    right += counts.dx;
                    game.moveMouse(0, counts.dy);
                }
            }
            game.moveMouse(roundsAfterScaling == 0 ? right : (int) (right * roundsAfterScaling), 0);
            game.advance(frameMillis / 1000.0);
        }
        if (nowMillis >= sentAtMillis) {
            sending.complete(sendingMillis);
        }
    }

    @Override
    public long millis() {
        return nowMillis;
    }

    @Override
    public int fastestCountsPerSecond() {
        return 20_000;
    }

    @Override
    public boolean playerHasMoved() {
        return playerMoves;
    }
}
