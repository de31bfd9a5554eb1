package dev.reins.app.faults;

import dev.reins.app.games.SeatKind;
import dev.reins.engine.json.Json;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What a run did, so that one that tested nothing cannot look like one that passed. */
final class Tally {
    private final Map<Fault, List<Step>> dealt = new EnumMap<>(Fault.class);
    private final List<Step> failed = new ArrayList<>();
    private final List<Integer> lateMillis = new ArrayList<>();
    private long presses;

    void count(Step step, boolean passed) {
        dealt.computeIfAbsent(step.fault(), _ -> new ArrayList<>()).add(step);
        if (!passed) {
            failed.add(step);
        }
    }

    void countPress() {
        presses++;
    }

    void countPressElsewhere(int millisAfterTheFocusMoved) {
        lateMillis.add(millisAfterTheFocusMoved);
    }

    long presses() {
        return presses;
    }

    int failures() {
        return failed.size();
    }

    void print() {
        System.out.printf("%n| Fault | Desktop seat | Private seat | Failed |%n|---|---|---|---|%n");
        dealt.forEach((fault, steps) -> System.out.printf(
                "| %s | %d | %d | %d |%n",
                Json.word(fault),
                steps.stream().filter(step -> step.seat() == SeatKind.DESKTOP).count(),
                steps.stream().filter(step -> step.seat() == SeatKind.PRIVATE).count(),
                steps.stream().filter(failed::contains).count()));
        System.out.printf(
                "%nAgents made %d presses. %d reached another window, this many ms after the focus moved: %s%n",
                presses, lateMillis.size(), lateMillis.stream().sorted().toList());
    }
}
