package dev.reins.app.range;

import dev.reins.app.range.scene.Arena;
import dev.reins.app.range.scene.Vec;
import java.util.List;

/** Where the player stands and looks. */
final class Player {
    private static final double METRES_PER_SECOND = 4;
    private static final double PITCH_LIMIT = 89;

    private final Arena arena;
    private Vec eye = Arena.START;
    private double yaw;
    private double pitch;

    Player(Arena arena) {
        this.arena = arena;
    }

    Vec eye() {
        return eye;
    }

    /** Degrees to the right of north, counting whole turns. */
    double yaw() {
        return yaw;
    }

    double pitch() {
        return pitch;
    }

    void turn(double right, double up) {
        yaw += right;
        pitch = Math.clamp(pitch + up, -PITCH_LIMIT, PITCH_LIMIT);
    }

    /** Takes each axis on its own, so that the player slides along a wall. */
    void walk(int forward, int right, double seconds) {
        Vec step =
                Vec.toward(yaw + Math.toDegrees(Math.atan2(right, forward)), 0).times(METRES_PER_SECOND * seconds);
        for (Vec part : List.of(new Vec(step.x(), 0, 0), new Vec(0, 0, step.z()))) {
            if (arena.hasRoomAt(eye.plus(part))) {
                eye = eye.plus(part);
            }
        }
    }
}
