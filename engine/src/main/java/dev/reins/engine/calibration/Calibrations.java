package dev.reins.engine.calibration;

import java.util.Optional;

/** The port to where each game's calibration is kept. A failure is a refusal that names the file. */
public interface Calibrations {
    Optional<Calibration> of(String profile);

    void save(String profile, Calibration calibration);
}
