package dev.reins.engine.calibration;

import dev.reins.engine.calibration.vision.Picture;
import java.util.List;

/**
 * What a stroke did to the picture.
 *
 * @param sent the stroke, with the time that it really took
 * @param shots each different picture, the latest last; never empty
 * @param lagMillis how long the picture went on moving after the mouse had stopped
 * @param settled false if it never did stop
 */
record Footage(Stroke sent, List<Shot> shots, long lagMillis, boolean settled) {

    /** A picture, and the share of the stroke that had been sent when it was taken. */
    record Shot(Picture picture, double share) {}

    Picture last() {
        return shots.getLast().picture;
    }
}
