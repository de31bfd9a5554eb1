package dev.reins.engine.executor;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.motion.Script;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs under way, and what each of them holds or needs. The held set is the union of their claims. */
final class Claims {
    private final List<Run> runs = new ArrayList<>();
    private final InputSet scratch = new InputSet();
    private final InputSet claimed = new InputSet();
    private final InputSet desired = new InputSet();
    private long changes;
    private long changesSummed;
    private @Nullable Holder mouseKeeper;

    /** Keeps the mouse for one job, between its looks as well as during them. */
    void reserveMouse(Holder holder) {
        for (Run run : runs) {
            if (run.script().movesMouse() && !run.isDelivered()) {
                throw mouseInUse(run.holder(), holder);
            }
        }
        requireMouseUnreserved(holder);
        mouseKeeper = holder;
    }

    void freeMouse(long job) {
        if (mouseKeeper != null && mouseKeeper.job() == job) {
            mouseKeeper = null;
        }
    }

    void requireMouseUnreserved(Holder asker) {
        if (mouseKeeper != null && mouseKeeper.job() != asker.job()) {
            throw mouseInUse(mouseKeeper, asker);
        }
    }

    static Refusal mouseInUse(Holder user, Holder asker) {
        return user.conflictWith(asker, "The mouse is being moved by");
    }

    void add(Run run) {
        runs.add(run);
    }

    void remove(Run run) {
        if (runs.remove(run)) {
            changes++;
        }
    }

    void markChanged() {
        changes++;
    }

    /** Grows whenever a run has changed its claims, or has left. */
    long changes() {
        return changes;
    }

    /** Everything claimed, in a set that the caller may change and must not keep. */
    InputSet all() {
        sum();
        scratch.copyFrom(claimed);
        return scratch;
    }

    /** What should be down now, in a set that the caller must neither change nor keep. */
    InputSet desired() {
        sum();
        return desired;
    }

    private void sum() {
        if (changesSummed == changes) {
            return;
        }
        changesSummed = changes;
        claimed.clear();
        for (int i = 0; i < runs.size(); i++) {
            claimed.addAll(runs.get(i).claimed());
        }
        desired.copyFrom(claimed);
        for (int i = 0; i < runs.size(); i++) {
            Input lifted = runs.get(i).lifted();
            if (lifted != null) {
                desired.remove(lifted);
            }
        }
    }

    List<Held> snapshot() {
        return desired().toList().stream()
                .map(input -> new Held(
                        input,
                        runs.stream()
                                .filter(run -> run.claimed().contains(input))
                                .map(run -> run.claim(input))
                                .toList()))
                .toList();
    }

    /** The run that has the mouse or the keyboard to itself, or is in the way of a script that needs that. */
    @Nullable
    Run inTheWayOf(Script script) {
        for (Run run : runs) {
            boolean mouse = script.movesMouse() && run.script().movesMouse() && !run.isDelivered();
            boolean keyboard = script.pressesKeys()
                    && run.script().pressesKeys()
                    && (script.isText() || run.script().isText());
            if (mouse || keyboard) {
                return run;
            }
        }
        return null;
    }

    /** Refuses to lift an input that another subgoal wants down. */
    void requireOwn(Input input, Holder asker) {
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            if (run.script().holds(input) && !run.holder().sharesSubgoalWith(asker)) {
                throw run.holder().conflictWith(asker, input.code() + " is held by");
            }
        }
    }

    /** Whether an earlier run is still tapping the input: taps take turns. */
    boolean isTappedBefore(Run asker, Input input) {
        for (int i = 0; i < runs.size() && !runs.get(i).equals(asker); i++) {
            if (runs.get(i).script().taps(input)) {
                return true;
            }
        }
        return false;
    }

    List<Run> holding(Input input) {
        return runs.stream().filter(run -> run.script().holds(input)).toList();
    }

    List<Order> ordersClaiming(Input input) {
        return runs.stream()
                .filter(run -> run.claimed().contains(input))
                .map(Run::order)
                .toList();
    }
}
