package dev.reins.app.range;

import dev.reins.app.range.scene.Arena;
import dev.reins.app.range.scene.Vec;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import java.util.HashSet;
import java.util.Set;

/** The range's whole state, and how input changes it. */
final class Game {
    private static final double SENSITIVITY_STEP = 1.25;
    private static final double FLASH_SECONDS = 0.07;

    final Arena arena;
    Player player;
    Course course;
    final Shop shop = new Shop();
    final double fieldOfView;

    private final Set<Input> held = new HashSet<>();
    private MouseSettings mouse;
    private double countsRight;
    private double countsDown;
    private double flashSecondsLeft;

    Game(long seed, double fieldOfView, MouseSettings mouse) {
        arena = new Arena(seed);
        player = new Player(arena);
        course = new Course(arena);
        this.fieldOfView = fieldOfView;
        this.mouse = mouse;
    }

    void restart() {
        player = new Player(arena);
        course = new Course(arena);
    }

    MouseSettings mouse() {
        return mouse;
    }

    boolean isFlashing() {
        return flashSecondsLeft > 0;
    }

    /** Whether the picture changes with time alone. */
    boolean isAnimating() {
        return isFlashing() || isWalking();
    }

    void press(Input input) {
        if (!held.add(input)) {
            return;
        }
        switch (input) {
            case Key.KEY_B, Key.ESCAPE -> shop.toggle();
            case Key.BRACKET_RIGHT -> mouse = mouse.scaledBy(SENSITIVITY_STEP);
            case Key.BRACKET_LEFT -> mouse = mouse.scaledBy(1 / SENSITIVITY_STEP);
            case Button.LEFT -> click();
            default -> {}
        }
    }

    void release(Input input) {
        held.remove(input);
    }

    void releaseAll() {
        held.clear();
    }

    void moveMouse(double dx, double dy) {
        countsRight += dx;
        countsDown += dy;
    }

    void advance(double seconds) {
        applyMouse(Math.hypot(countsRight, countsDown) / seconds);
        flashSecondsLeft -= seconds;
        if (isWalking()) {
            player.walk(axis(Key.KEY_W, Key.KEY_S), axis(Key.KEY_D, Key.KEY_A), seconds);
        }
        course.reach(player.eye());
    }

    private void click() {
        if (shop.isOpen()) {
            shop.click();
            return;
        }
        applyMouse(0);
        course.shoot(player.eye(), Vec.toward(player.yaw(), player.pitch()));
        flashSecondsLeft = FLASH_SECONDS;
    }

    private void applyMouse(double countsPerSecond) {
        double gain = mouse.degreesPerCountAt(countsPerSecond);
        player.turn(countsRight * gain, -countsDown * gain * mouse.pitchRatio());
        countsRight = 0;
        countsDown = 0;
    }

    private boolean isWalking() {
        return !shop.isOpen() && (axis(Key.KEY_W, Key.KEY_S) != 0 || axis(Key.KEY_D, Key.KEY_A) != 0);
    }

    private int axis(Key positive, Key negative) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }
}
