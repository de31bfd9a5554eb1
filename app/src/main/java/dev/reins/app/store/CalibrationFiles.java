package dev.reins.app.store;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Calibrations;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps each game's calibration beside its profile, as {@code NAME.calibration.json}. */
public final class CalibrationFiles implements Calibrations {
    private final GameFiles<Stored> files;

    record Stored(int format, Calibration calibration) {}

    public CalibrationFiles(Path folder) {
        files = new GameFiles<>(folder, "calibration", Stored.class, CalibrationFiles::unusable);
    }

    @Override
    public Optional<Calibration> of(String profile) {
        return files.read(profile).map(Stored::calibration);
    }

    @Override
    public void save(String profile, Calibration calibration) {
        files.write(profile, new Stored(GameFiles.FORMAT, calibration));
    }

    private static Refusal unusable(Path file, String why) {
        return new Refusal(
                Code.NOT_CALIBRATED,
                "The calibration in " + file + " cannot be used: " + why
                        + ". Invoke run from the calibration provider to replace it.");
    }
}
