package dev.reins.engine.motion;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import java.util.ArrayList;
import java.util.List;

/** All that one action will do, known before any of it is done. */
public final class Script {
    private final List<Step> steps;
    private final boolean isText;
    private final InputSet pressed = new InputSet();
    private final InputSet tapped = new InputSet();
    private final List<Point> destinations = new ArrayList<>();
    private final List<PointerPath> drags = new ArrayList<>();
    private int buttonsDown;
    private int presses;
    private int clicks;
    private boolean pressesKeys;
    private long lookNanos;
    private long lookCounts;
    private long timedNanos;

    private Script(List<Step> steps, boolean isText) {
        this.steps = List.copyOf(steps);
        this.isText = isText;
        for (Step step : steps) {
            switch (step) {
                case Step.Down down -> count(down.input());
                case Step.AwaitUp await -> tapped.add(await.input());
                case Step.Up up -> buttonsDown -= up.input() instanceof Button ? 1 : 0;
                case Step.Travel travel -> count(travel);
                case Step.Pause pause -> timedNanos += pause.nanos();
                case Step.Linger linger -> timedNanos += linger.nanos();
                case Step.Look look -> {
                    lookNanos += look.nanos();
                    timedNanos += look.nanos();
                    lookCounts += Math.round(Math.hypot(look.dx(), look.dy()));
                }
                default -> {}
            }
        }
    }

    public static Script of(List<Step> steps) {
        return new Script(steps, false);
    }

    /** Typing, which any other key that is down would garble. */
    public static Script text(List<Step> steps) {
        return new Script(steps, true);
    }

    public List<Step> steps() {
        return steps;
    }

    public boolean isText() {
        return isText;
    }

    /** Not to be changed. */
    public InputSet pressed() {
        return pressed;
    }

    /** Whether it needs the input to come up, as a hold does not. */
    public boolean taps(Input input) {
        return tapped.contains(input);
    }

    public boolean holds(Input input) {
        return pressed.contains(input) && !taps(input);
    }

    public boolean pressesKeys() {
        return pressesKeys;
    }

    public int pressCount() {
        return presses;
    }

    public int clickCount() {
        return clicks;
    }

    public List<Point> destinations() {
        return destinations;
    }

    /** Its paths from one destination to the next with a button of its own down. */
    public List<PointerPath> drags() {
        return drags;
    }

    public long lookNanos() {
        return lookNanos;
    }

    public long lookCounts() {
        return lookCounts;
    }

    /** Its length without pointer travel and waits, which depend on the moment. */
    public long timedNanos() {
        return timedNanos;
    }

    /** Whether it is a hold or a wait, which is measured in time. */
    public boolean isTimed() {
        return steps.stream().allMatch(step -> step instanceof Step.Down || step instanceof Step.Pause);
    }

    public boolean movesMouse() {
        return lookNanos > 0 || !destinations.isEmpty();
    }

    /** Whether a person plays through it. */
    public boolean isRelayed() {
        return steps.size() == 1 && steps.getFirst() instanceof Step.Pass;
    }

    public boolean onlyReleases() {
        return steps.size() == 1 && steps.getFirst() instanceof Step.LetGo;
    }

    private void count(Step.Travel travel) {
        if (buttonsDown > 0 && !destinations.isEmpty()) {
            drags.add(new PointerPath(destinations.getLast(), travel));
        }
        destinations.add(travel.to());
    }

    private void count(Input input) {
        pressed.add(input);
        presses++;
        if (input instanceof Button) {
            clicks++;
            buttonsDown++;
        } else {
            pressesKeys = true;
        }
    }
}
