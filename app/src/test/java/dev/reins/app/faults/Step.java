package dev.reins.app.faults;

import dev.reins.app.games.SeatKind;
import dev.reins.engine.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** One fault of a run. Its own seed makes its choices, such as which agent it strikes. */
record Step(int number, Fault fault, SeatKind seat, long seed) {
    private static final int STEPS_ON_A_SEAT = 8;

    /** Each kind comes once before any comes again. After that they are dealt from shuffled decks, by their shares. */
    static List<Step> plan(long seed, int count, List<Fault> kinds) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Step> steps = new ArrayList<>();
        while (steps.size() < count) {
            List<Fault> deck = new ArrayList<>();
            kinds.forEach(kind -> deck.addAll(Collections.nCopies(steps.isEmpty() ? 1 : kind.share, kind)));
            Collections.shuffle(deck, random);
            for (Fault fault : deck) {
                SeatKind seat = steps.size() / STEPS_ON_A_SEAT % 2 == 0 ? SeatKind.DESKTOP : SeatKind.PRIVATE;
                steps.add(new Step(steps.size() + 1, fault, seat, random.nextLong()));
            }
        }
        return steps.subList(0, count);
    }

    @Override
    public String toString() {
        return "step %d, %s on the %s seat".formatted(number, Json.word(fault), Json.word(seat));
    }
}
