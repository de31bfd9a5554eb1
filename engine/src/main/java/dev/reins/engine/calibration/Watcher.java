package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Aligner;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.Motion;
import dev.reins.engine.calibration.vision.Picture;
import dev.reins.engine.calibration.vision.Turn;
import dev.reins.engine.calibration.vision.Unknown;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Moves the mouse and films the game until its picture has caught up. */
final class Watcher {
    private static final int POLL_MILLIS = 14;
    private static final int LOOKS_IN_A_QUIET = 3;
    private static final int RESTLESS_AFTER_MILLIS = 1500;
    private static final Motion AT_REST = new Motion(Lens.ofFieldOfView(90), 0, Turn.NONE);
    private static final double AT_REST_DEGREES = 0.02;

    private final Rig rig;
    private final Aligner aligner;
    private final int restMillis;

    /** Looks often enough to time the game's lag. */
    Watcher(Rig rig, Aligner aligner) {
        this(rig, aligner, 0);
    }

    /** For a game whose lag is known. Each look costs a few milliseconds of processor. */
    Watcher(Rig rig, Aligner aligner, int quietMillis) {
        restMillis = Math.max(POLL_MILLIS, Math.ceilDiv(quietMillis, LOOKS_IN_A_QUIET));
        this.rig = rig;
        this.aligner = aligner;
    }

    /** Returns once the picture has been still for {@code quietMillis} after the stroke, which it films in parts. */
    Footage move(Stroke stroke, Picture before, int quietMillis, int parts) {
        CompletableFuture<Long> sending = rig.start(stroke);
        long began = rig.millis();
        var shots = new ArrayList<Footage.Shot>();
        Picture latest = before;
        long nextShot = began + stroke.millis() / parts;
        try {
            for (rig.pause(POLL_MILLIS); !sending.isDone(); rig.pause(POLL_MILLIS)) {
                if (rig.millis() + POLL_MILLIS / 2 >= nextShot) {
                    double share = Math.min(1, (rig.millis() - began) / (double) stroke.millis());
                    Picture now = rig.capture();
                    if (!now.isSameAs(latest)) {
                        shots.add(new Footage.Shot(now, share));
                        latest = now;
                        nextShot = rig.millis() + stroke.millis() / parts;
                    }
                }
            }
        } catch (Refusal blind) {
            while (!sending.isDone()) {
                rig.pause(POLL_MILLIS);
            }
            throw blind;
        }
        Futures.await(sending, Duration.ZERO);
        return settle(
                new Stroke(stroke.dx(), stroke.dy(), Math.max(1, sending.join().intValue())),
                shots,
                latest,
                quietMillis,
                RESTLESS_AFTER_MILLIS);
    }

    Footage settle(Picture latest, int quietMillis) {
        return settle(new Stroke(0, 0, 1), new ArrayList<>(), latest, quietMillis, RESTLESS_AFTER_MILLIS);
    }

    /** Allows only as long as the game's frames can lag. */
    boolean comesToRest(int quietMillis) {
        return settle(new Stroke(0, 0, 1), new ArrayList<>(), rig.capture(), quietMillis, 2 * quietMillis)
                .settled();
    }

    private Footage settle(Stroke sent, List<Footage.Shot> shots, Picture latest, int quietMillis, int patienceMillis) {
        long began = rig.millis();
        long movedAt = began;
        long stillSince = began;
        Picture resting = latest;
        while (true) {
            long takenAt = rig.millis();
            Picture now = rig.capture();
            boolean moved = !isAtRest(resting, now);
            boolean settled = !moved && takenAt - stillSince >= quietMillis;
            if (settled || (moved && takenAt - began > patienceMillis) || rig.playerHasMoved()) {
                shots.add(new Footage.Shot(now, 1));
                return new Footage(sent, shots, movedAt - began, settled);
            }
            if (moved) {
                shots.add(new Footage.Shot(now, 1));
                resting = now;
                movedAt = takenAt;
                stillSince = takenAt;
            }
            rig.pause(restMillis);
        }
    }

    /** Flickering light and film grain change every pixel, and still leave the camera at rest. */
    boolean isAtRest(Picture before, Picture after) {
        return aligner.isStill(before, after)
                || aligner.polish(before, after, AT_REST, Unknown.ANGLES)
                        .filter(found -> found.turn().size() < AT_REST_DEGREES)
                        .isPresent();
    }
}
