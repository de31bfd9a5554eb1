package dev.reins.engine.calibration.vision;

import java.util.Set;

/** A figure of a {@link Motion} that a fit may change. */
public enum Unknown {
    YAW(30),
    TILT(30),
    PITCH(6),
    FOCAL(0.3),
    CENTRE(0.03);

    public static final Set<Unknown> ANGLES = Set.of(YAW, TILT);
    public static final Set<Unknown> EVERYTHING = Set.of(values());

    /** How far from its first guess it is expected to be. That holds it steady where the pictures say little about it. */
    private final double spread;

    Unknown(double spread) {
        this.spread = spread;
    }

    /** The motion with this figure moved by so many spreads. */
    Motion nudge(Motion motion, double spreads) {
        double by = spreads * spread;
        Lens lens = motion.lens();
        return switch (this) {
            case YAW -> motion.withTurn(motion.turn().plus(new Turn(by, 0)));
            case TILT -> motion.withTurn(motion.turn().plus(new Turn(0, by)));
            case PITCH -> new Motion(lens, motion.pitch() + by, motion.turn());
            case FOCAL -> new Motion(lens.withFocal(lens.focal() * Math.exp(by)), motion.pitch(), motion.turn());
            case CENTRE ->
                new Motion(new Lens(lens.focal(), lens.centreV() + by, lens.shears()), motion.pitch(), motion.turn());
        };
    }
}
