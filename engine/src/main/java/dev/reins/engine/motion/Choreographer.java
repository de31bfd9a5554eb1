package dev.reins.engine.motion;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.input.ScrollDirection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Writes the script for each kind of gesture. The same seed and calls give the same scripts. */
public final class Choreographer {
    /** A game that polls 30 times a second sees a state that lasts this long, with a little to spare. */
    public static final long SHORTEST_STATE_NANOS = millis(45);

    /** A bare coordinate says nothing of its target's size, so this stands in. */
    private static final int SMALLEST_TARGET = 12;

    private final RandomGenerator random;

    public Choreographer(long seed) {
        random = new Random(seed);
    }

    public static long millis(long millis) {
        return millis * 1_000_000;
    }

    public static Script look(int dx, int dy, long nanos) {
        return Script.of(List.of(new Step.Look(dx, dy, nanos)));
    }

    public static Script pause(long nanos) {
        return Script.of(List.of(new Step.Pause(nanos)));
    }

    public static Script letGo(Input input) {
        return Script.of(List.of(new Step.LetGo(input)));
    }

    /** The script, after the pointer has gone to this very pixel. */
    public static Script at(Point point, Script script) {
        List<Step> steps = new ArrayList<>(
                List.of(new Step.Travel(point, SMALLEST_TARGET, 0), new Step.Pause(SHORTEST_STATE_NANOS)));
        steps.addAll(script.steps());
        return Script.of(steps);
    }

    public static Script hold(List<? extends Input> inputs, long nanos) {
        List<Step> steps = new ArrayList<>();
        inputs.forEach(input -> steps.add(new Step.Down(input)));
        steps.add(new Step.Pause(nanos));
        return Script.of(steps);
    }

    /** Presses the keys in order, modifiers first, and lets go in the opposite order. */
    public Script chord(List<Key> keys) {
        List<Key> ordered = keys.stream()
                .distinct()
                .sorted(Comparator.comparing(key -> !Modifier.isModifier(key)))
                .toList();
        List<Step> steps = new ArrayList<>();
        stroke(steps, ordered.subList(0, ordered.size() - 1), ordered.getLast());
        steps.add(new Step.Pause(between(45, 60)));
        return Script.of(steps);
    }

    public Script type(List<KeyLayout.Keystroke> strokes) {
        List<Step> steps = new ArrayList<>();
        for (KeyLayout.Keystroke stroke : strokes) {
            stroke(steps, stroke.modifiers(), stroke.key());
            steps.add(new Step.Pause(between(10, 30)));
        }
        return Script.text(steps);
    }

    public Script moveTo(Rect target) {
        return Script.of(arrive(target));
    }

    public Script click(@Nullable Rect target, Button button, int times) {
        List<Step> steps = approach(target, button);
        for (int i = 0; i < times; i++) {
            steps.addAll(List.of(
                    new Step.Down(button),
                    new Step.Pause(pressLength()),
                    new Step.Up(button),
                    new Step.Pause(between(45, 60))));
        }
        return Script.of(steps);
    }

    public Script longClick(@Nullable Rect target, Button button, long nanos) {
        List<Step> steps = approach(target, button);
        steps.addAll(List.of(new Step.Down(button), new Step.Pause(nanos), new Step.Up(button)));
        return Script.of(steps);
    }

    /** Presses the button and leaves it down, for {@code longestNanos} at most. */
    public Script press(@Nullable Rect target, Button button, long longestNanos) {
        long seen = Math.min(SHORTEST_STATE_NANOS, longestNanos);
        List<Step> steps = arrive(target);
        steps.addAll(List.of(
                new Step.AwaitSingleClick(),
                new Step.Down(button),
                new Step.Pause(seen),
                new Step.Linger(longestNanos - seen)));
        return Script.of(steps);
    }

    public Script drag(Rect from, Rect to, Button button) {
        List<Step> steps = approach(from, button);
        steps.addAll(List.of(new Step.Down(button), new Step.Pause(pressLength())));
        steps.addAll(arrive(to));
        steps.addAll(List.of(new Step.Up(button), new Step.Pause(between(45, 60))));
        return Script.of(steps);
    }

    public Script scroll(@Nullable Rect target, ScrollDirection direction, int notches) {
        List<Step> steps = arrive(target);
        for (int i = 0; i < notches; i++) {
            steps.addAll(List.of(new Step.Scroll(direction), new Step.Pause(between(35, 55))));
        }
        return Script.of(steps);
    }

    private void stroke(List<Step> steps, List<Key> around, Key key) {
        steps.add(new Step.AwaitUp(key));
        around.forEach(held -> steps.addAll(List.of(new Step.Down(held), new Step.Pause(between(15, 35)))));
        steps.addAll(List.of(new Step.Down(key), new Step.Pause(pressLength()), new Step.Up(key)));
        around.reversed().forEach(held -> steps.addAll(List.of(new Step.Pause(between(15, 35)), new Step.Up(held))));
    }

    private List<Step> approach(@Nullable Rect target, Button button) {
        List<Step> steps = arrive(target);
        steps.addAll(List.of(new Step.AwaitUp(button), new Step.AwaitSingleClick()));
        return steps;
    }

    /** Ends with a hover, as menus ignore a click in the frame in which the pointer came. */
    private List<Step> arrive(@Nullable Rect target) {
        return target == null
                ? new ArrayList<>()
                : new ArrayList<>(List.of(travel(target), new Step.Pause(between(45, 70))));
    }

    private Step travel(Rect target) {
        Point point = target.centre().plus(scatter(target.width()), scatter(target.height()));
        int size = Math.max(SMALLEST_TARGET, Math.min(target.width(), target.height()));
        return new Step.Travel(point, size, random.nextDouble(0.03, 0.1) * (random.nextBoolean() ? 1 : -1));
    }

    /** An offset within the middle half, most often near none. */
    private int scatter(int extent) {
        return (int) ((random.nextDouble(-0.5, 0.5) + random.nextDouble(-0.5, 0.5)) * extent / 4);
    }

    private long pressLength() {
        return between(50, 80);
    }

    private long between(int fromMillis, int toMillis) {
        return random.nextLong(millis(fromMillis), millis(toMillis));
    }
}
