package dev.reins.engine.calibration.vision;

import java.util.List;
import java.util.stream.IntStream;

/** Motions to try, close enough together that one of them is within a coarse pixel of the truth. */
public final class Guesses {
    private static final double STEP_WIDTHS = 0.011;

    private Guesses() {}

    /** Along a direction, from so many degrees before the guess to so many after it. */
    public static List<Motion> along(Motion guess, Turn direction, double before, double after) {
        Turn unit = direction.size() == 0 ? new Turn(1, 0) : direction.times(1 / direction.size());
        double step = guess.lens().degreesAcross(STEP_WIDTHS);
        return IntStream.rangeClosed((int) -Math.ceil(before / step), (int) Math.ceil(after / step))
                .mapToObj(i -> guess.withTurn(guess.turn().plus(unit.times(i * step))))
                .toList();
    }

    /** Each guess, with every change of pitch up to so many degrees from its own. */
    public static List<Motion> withAnyTilt(List<Motion> guesses, double degrees) {
        return guesses.stream()
                .flatMap(guess -> along(guess, new Turn(0, 1), degrees, degrees).stream())
                .toList();
    }

    /** Each guess, from a camera that may have been looking up or down. */
    public static List<Motion> fromAnyPitch(List<Motion> guesses) {
        return guesses.stream()
                .flatMap(guess ->
                        IntStream.rangeClosed(-7, 7).mapToObj(i -> new Motion(guess.lens(), i * 10, guess.turn())))
                .toList();
    }
}
