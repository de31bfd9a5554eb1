package dev.reins.app.range;

import dev.reins.app.range.scene.Arena;
import dev.reins.app.range.scene.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The rules: hit every target, which opens the finish, then walk up to it. */
final class Course {
    private static final double FINISH_REACH = 2.5;

    private final Arena arena;
    private final List<Vec> standing;
    private int shots;
    private boolean won;

    Course(Arena arena) {
        this.arena = arena;
        standing = new ArrayList<>(arena.targets());
    }

    List<Vec> standing() {
        return List.copyOf(standing);
    }

    int targets() {
        return arena.targets().size();
    }

    int hits() {
        return targets() - standing.size();
    }

    int shots() {
        return shots;
    }

    /** 100 for a hit, less 25 for a miss. */
    int score() {
        return Math.max(0, hits() * 100 - (shots - hits()) * 25);
    }

    boolean finishIsOpen() {
        return standing.isEmpty();
    }

    boolean won() {
        return won;
    }

    void shoot(Vec eye, Vec aim) {
        if (finishIsOpen()) {
            return;
        }
        shots++;
        standing.stream()
                .filter(target -> target.minus(eye).dot(aim) > 0)
                .filter(target -> target.minus(eye).cross(aim).length() <= Arena.TARGET_RADIUS)
                .filter(target -> arena.isClearBetween(eye, target))
                .min(Comparator.comparingDouble(target -> target.minus(eye).length()))
                .ifPresent(standing::remove);
    }

    void reach(Vec eye) {
        won |= finishIsOpen() && eye.minus(Arena.FINISH).length() < FINISH_REACH;
    }
}
