package dev.reins.app.range;

/**
 * How the mouse steers the camera.
 *
 * @param degreesPerCount the turn for one count of slow motion
 * @param acceleration the share added to that for each 1000 counts a second
 * @param pitchRatio vertical degrees for each horizontal one; 0 fixes the pitch, and a negative ratio inverts it
 */
record MouseSettings(double degreesPerCount, double acceleration, double pitchRatio) {

    MouseSettings scaledBy(double factor) {
        return new MouseSettings(degreesPerCount * factor, acceleration, pitchRatio);
    }

    double degreesPerCountAt(double countsPerSecond) {
        return degreesPerCount * (1 + acceleration * countsPerSecond / 1000);
    }
}
