package dev.reins.engine.provider.screen;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.session.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is remembered of one look at the window.
 *
 * @param replaced the caller's earlier marks, which name no target any more and still count at gates
 */
record Observation(
        long id, Game game, Transform transform, Snapshot snapshot, List<KeptMark> marks, List<KeptMark> replaced) {
    static final int MAX_MARKS = 200;
    private static final int BYTES_BESIDES_PIXELS = 1024;

    Optional<KeptMark> mark(int number) {
        return marks.stream().filter(kept -> kept.mark().number() == number).findFirst();
    }

    Stream<KeptMark> marksForGates() {
        return Stream.concat(marks.stream(), replaced.stream());
    }

    /** The other marks keep their numbers, as the caller may have seen those. */
    Observation withCallersMarks(List<KeptMark> given) {
        List<KeptMark> others = marks.stream().filter(kept -> !kept.isCallers()).toList();
        int last = others.stream().mapToInt(kept -> kept.mark().number()).max().orElse(0);
        return new Observation(
                id,
                game,
                transform,
                snapshot,
                Stream.concat(others.stream(), KeptMark.numbered(given, last + 1).stream())
                        .toList(),
                marksForGates().filter(KeptMark::isCallers).limit(MAX_MARKS).toList());
    }

    boolean isOf(Game other, Rect window) {
        return game.isSameWindowAs(other) && transform.window().equals(window);
    }

    long bytes() {
        return snapshot.jpeg().length
                + BYTES_BESIDES_PIXELS
                + marksForGates()
                        .mapToLong(kept -> kept.patch().bytes() + BYTES_BESIDES_PIXELS)
                        .sum();
    }
}
