package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Aligner;
import dev.reins.engine.calibration.vision.Alignment;
import dev.reins.engine.calibration.vision.Guesses;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Follows the camera from an anchor picture, frame by frame, and by the anchor itself whenever that is in view. */
final class Track {
    private static final Set<Unknown> ROTATION = Set.of(Unknown.YAW, Unknown.TILT, Unknown.PITCH);
    private static final Set<Unknown> WITH_ZOOM = Set.of(Unknown.YAW, Unknown.TILT, Unknown.PITCH, Unknown.FOCAL);

    /** Shares of the field of view. */
    private static final double LINK = 0.3;

    private static final double WIDEST_LINK = 0.7;

    private static final double PITCH_SHOWS_AFTER_DEGREES = 2;
    private static final double ZOOM_SHOWS_AFTER_DEGREES = 8;
    private static final double ZOOM_TOLERANCE = 0.04;
    private static final double CHAIN_TOLERANCE_DEGREES = 2;

    private final Aligner aligner;
    private final Picture anchor;
    private final double fieldOfView;
    private Picture current;
    private Motion total;
    private Turn start;
    private boolean anchored;
    private boolean lost;
    private boolean zoomed;

    /** {@code sinceAnchor} is an estimate of the motion from the anchor to the current picture. */
    Track(Aligner aligner, Picture anchor, Picture current, Motion sinceAnchor) {
        this.aligner = aligner;
        this.anchor = anchor;
        this.current = current;
        total = sinceAnchor;
        start = total.turn();
        fieldOfView = total.lens().degreesAcross(1);
        anchored = anchor.equals(current);
        if (!anchored) {
            findAnchor();
        }
    }

    Picture current() {
        return current;
    }

    /** From the anchor to now. */
    Motion total() {
        return total;
    }

    /** From where the track began to now. */
    Turn travelled() {
        return total.turn().minus(start);
    }

    /** Whether part of the way had to be taken on trust. */
    boolean isLost() {
        return lost;
    }

    /** Whether the pictures fit another field of view than the calibrated one. */
    boolean isZoomed() {
        return zoomed;
    }

    void follow(Footage footage, Turn expected) {
        Turn before = total.turn();
        if (!followShots(footage.shots(), expected)) {
            total = total.withTurn(before.plus(expected));
            lost = true;
        }
        current = footage.last();
        findAnchor();
    }

    /** Takes long strides while they work, and shorter ones where they do not. */
    private boolean followShots(List<Footage.Shot> shots, Turn expected) {
        double share = 0;
        for (int first = 0; first < shots.size(); ) {
            int next = first;
            while (next + 1 < shots.size()
                    && (shots.get(next + 1).share() - share) * expected.size() < LINK * fieldOfView) {
                next++;
            }
            while (!link(shots.get(next).picture(), expected, next == first)) {
                if (next == first) {
                    return false;
                }
                next = (first + next - 1) / 2;
            }
            share = shots.get(next).share();
            first = next + 1;
        }
        return true;
    }

    private boolean link(Picture next, Turn direction, boolean lastResort) {
        List<Motion> ahead = Guesses.along(
                new Motion(total.lens(), total.pitchAfter(), Turn.NONE), direction, 3, WIDEST_LINK * fieldOfView);
        Optional<Alignment> found =
                lastResort ? searchWidely(current, next, ahead) : aligner.align(current, next, ahead, ROTATION);
        zoomed |= found.filter(Track::showsZoom).isPresent();
        // A weak fit over a long way can be half a degree out, and shorter links are to be had.
        if (found.isEmpty() || !(lastResort || zoomed || found.get().isConvincing())) {
            return false;
        }
        Motion step = found.get().motion();
        total = new Motion(
                total.lens(),
                tellsPitch(step) ? step.pitch() - total.turn().pitch() : total.pitch(),
                total.turn().plus(step.turn()));
        current = next;
        return true;
    }

    /** The pitch may have met its limit, or not be what it was thought to be. */
    private Optional<Alignment> searchWidely(Picture from, Picture to, List<Motion> guesses) {
        return aligner.align(from, to, guesses, ROTATION)
                .or(() -> aligner.align(from, to, Guesses.fromAnyPitch(guesses), ROTATION))
                .or(() -> aligner.align(from, to, Guesses.withAnyTilt(guesses, LINK * fieldOfView), ROTATION));
    }

    /** Only a yaw shows how far a camera is pitched, by how much the picture rolls. */
    private static boolean tellsPitch(Motion motion) {
        return Math.abs(motion.turn().yaw()) > PITCH_SHOWS_AFTER_DEGREES;
    }

    private static boolean showsZoom(Alignment link) {
        Motion motion = link.motion();
        if (Math.abs(motion.turn().yaw()) <= ZOOM_SHOWS_AFTER_DEGREES) {
            return false;
        }
        Alignment free = link.refit(motion, WITH_ZOOM);
        // Something near that moves also bends the fit, but no other lens explains it any better.
        return free.agreement() > link.agreement()
                && Math.abs(free.motion().lens().focal() / motion.lens().focal() - 1) > ZOOM_TOLERANCE;
    }

    private void findAnchor() {
        Motion guess = total.withTurn(total.turn().shortest());
        boolean sure = anchored && !lost;
        Optional<Alignment> found = Optional.empty();
        if (guess.turn().size() < (sure ? 0.5 : WIDEST_LINK) * fieldOfView || aligner.isStill(anchor, current)) {
            found = sure ? confirm(guess) : searchWidely(anchor, current, around(guess, 0.5 * fieldOfView));
        }
        found.ifPresent(direct -> {
            Turn error = direct.turn().minus(guess.turn());
            total = new Motion(
                    total.lens(),
                    tellsPitch(direct.motion()) ? direct.motion().pitch() : total.pitch(),
                    total.turn().plus(error));
            if (anchored) {
                lost = false;
            } else {
                start = start.plus(error);
                anchored = true;
            }
        });
    }

    private Optional<Alignment> confirm(Motion guess) {
        return aligner.align(anchor, current, List.of(guess), ROTATION)
                .filter(direct -> direct.turn().minus(guess.turn()).size() < CHAIN_TOLERANCE_DEGREES);
    }

    private static List<Motion> around(Motion guess, double degrees) {
        return Guesses.along(guess, new Turn(1, 0), degrees, degrees);
    }
}
