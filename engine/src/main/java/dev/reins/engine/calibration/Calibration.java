package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.StillMask;
import dev.reins.engine.calibration.vision.Turn;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one game's camera.
 *
 * @param countsPerTurn for slow motion, where the mouse is accelerated
 * @param linear whether the mouse is free of acceleration
 * @param confidence from 0 to 1
 * @param aspect the window's width over its height; at another, the game's field of view is not known
 * @param quietMillis how long the picture must be still before it can be trusted to have caught up with the mouse
 */
public record Calibration(
        double countsPerTurn,
        double fovDegrees,
        boolean linear,
        double confidence,
        Pitch pitch,
        Response response,
        Lens lens,
        double aspect,
        int quietMillis,
        StillMask mask) {

    private static final double USUAL_DEGREES_PER_SECOND = 300;
    private static final int SHORTEST_MILLIS = 50;
    private static final int LONGEST_CREEP_MILLIS = 400;

    public Calibration {
        if (!(countsPerTurn > 0 && lens.focal() > 0 && aspect > 0 && quietMillis > 0 && quietMillis <= 2000)) {
            throw new IllegalArgumentException("its figures are out of range");
        }
    }

    /** The turn that a stroke should make. */
    public Turn turnOf(Stroke stroke) {
        return new Turn(
                response.degreesFor(stroke.dx(), stroke.millis()),
                response.degreesFor(-stroke.dy(), stroke.millis()) * pitch.ratio());
    }

    /** The whole counts that come closest to a turn. With no duration it picks one, within the limit on speed. */
    public Stroke strokeFor(Turn turn, @Nullable Integer millis, int fastestCountsPerSecond) {
        int time = millis != null ? millis : usualMillis(turn);
        var stroke = new Stroke(
                (int) Math.round(response.countsFor(turn.yaw(), time)),
                pitch.canLookUp() ? (int) -Math.round(response.countsFor(turn.pitch() / pitch.ratio(), time)) : 0,
                time);
        return millis != null ? stroke : stroke.within(fastestCountsPerSecond);
    }

    /** As much of the turn as the game can make. */
    public Turn possiblePartOf(Turn turn) {
        return pitch.canLookUp() ? turn : new Turn(turn.yaw(), 0);
    }

    public boolean fits(double windowAspect) {
        return Math.abs(windowAspect / aspect - 1) < 0.01;
    }

    /** For a game whose sensitivity has been multiplied by the factor. */
    public Calibration scaledBy(double factor) {
        return new Calibration(
                countsPerTurn / factor,
                fovDegrees,
                linear,
                confidence,
                pitch,
                response.scaledBy(factor),
                lens,
                aspect,
                quietMillis,
                mask);
    }

    Calibration with(Pitch found, Lens refined) {
        return new Calibration(
                countsPerTurn, fovDegrees, linear, confidence, found, response, refined, aspect, quietMillis, mask);
    }

    /**
     * Slow enough that a slow game's frames overlap. An accelerated mouse is only exact when it creeps, so a small turn
     * does.
     */
    private int usualMillis(Turn turn) {
        double creep = turn.size() * 1000 / response.speeds().getFirst().degreesPerSecond();
        if (response.dependsOnSpeed() && creep <= LONGEST_CREEP_MILLIS) {
            return (int) Math.ceil(creep) + 1;
        }
        double rate = Math.min(USUAL_DEGREES_PER_SECOND, fovDegrees * 0.6 * 1000 / quietMillis);
        return Math.max(SHORTEST_MILLIS, (int) (turn.size() * 1000 / rate));
    }
}
