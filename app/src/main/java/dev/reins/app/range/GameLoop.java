package dev.reins.app.range;

import dev.reins.engine.input.Input;
import dev.reins.platform.window.GameWindow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Feeds the window's events to the game, and draws a frame only when something has changed. */
final class GameLoop implements GameWindow.Events {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;
    private static final Duration IDLE_WAIT = Duration.ofMillis(200);
    private static final double LONGEST_STEP_SECONDS = 0.1;

    private final Game game;
    private final Compositor compositor;
    private final GameWindow window;
    private final @Nullable Path reportFile;
    private final @Nullable Publisher publisher;
    private Page page;
    private long frames;
    private boolean changed = true;
    private boolean focused = true;
    private boolean captured;
    private boolean closed;

    GameLoop(
            Game game,
            Compositor compositor,
            GameWindow window,
            Page page,
            @Nullable Path reportFile,
            @Nullable Publisher publisher) {
        this.publisher = publisher;
        this.game = game;
        this.compositor = compositor;
        this.window = window;
        this.page = page;
        this.reportFile = reportFile;
    }

    void run() {
        long lastFrameNanos = System.nanoTime();
        while (!closed) {
            if (!changed && !game.isAnimating()) {
                // A published call is no event of the window's, so it would wait out an idle spell.
                window.poll(publisher == null ? IDLE_WAIT : Duration.ofNanos(FRAME_NANOS), this);
                lastFrameNanos = System.nanoTime();
            }
            LockSupport.parkNanos(lastFrameNanos + FRAME_NANOS - System.nanoTime());
            window.poll(Duration.ZERO, this);
            if (!closed) {
                long nowNanos = System.nanoTime();
                step(Math.min((nowNanos - lastFrameNanos) / 1e9, LONGEST_STEP_SECONDS));
                lastFrameNanos = nowNanos;
            }
        }
    }

    private void step(double seconds) {
        updateCapture();
        if (publisher != null) {
            changed |= publisher.catchUp(page);
        }
        if (changed || game.isAnimating()) {
            changed = false;
            game.advance(seconds);
            window.show(compositor.draw(page), page.windowWidth(), page.windowHeight());
            frames++;
            if (reportFile != null) {
                RangeReport.of(game, page, window.id(), frames, captured).write(reportFile);
            }
        }
    }

    private void updateCapture() {
        boolean wanted = focused && !game.shop.isOpen();
        if (wanted && !captured) {
            captured = window.capturePointer();
            changed |= captured;
        } else if (!wanted && captured) {
            window.releasePointer();
            captured = false;
            changed = true;
        }
    }

    @Override
    public void input(Input input, boolean down) {
        if (down) {
            game.press(input);
        } else {
            game.release(input);
        }
        changed = true;
    }

    @Override
    public void pointerAt(int x, int y) {
        changed |= game.shop.pointAt(page.fromWindow(x, y));
    }

    @Override
    public void rawMotion(double dx, double dy) {
        if (captured && !game.shop.isOpen()) {
            game.moveMouse(dx, dy);
            changed = true;
        }
    }

    @Override
    public void focus(boolean held) {
        focused = held;
        if (!held) {
            game.releaseAll();
        }
    }

    @Override
    public void resized(int width, int height) {
        page = new Page(width, height);
        changed = true;
    }

    @Override
    public void exposed() {
        changed = true;
    }

    @Override
    public void closed() {
        closed = true;
    }
}
