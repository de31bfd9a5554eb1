package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Picture;
import java.util.concurrent.CompletableFuture;

/** The game, as calibration and aim reach it. One thread uses it, and any call throws once the job must stop. */
public interface Rig {
    Picture capture();

    /** The result is the milliseconds that the stroke really took. */
    CompletableFuture<Long> start(Stroke stroke);

    long millis();

    void pause(int millis);

    int fastestCountsPerSecond();

    /** Whether Reins has been walking the player, which moves the picture too. */
    boolean playerHasMoved();
}
