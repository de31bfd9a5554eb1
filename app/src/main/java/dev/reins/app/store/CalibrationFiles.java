package dev.reins.app.store;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Calibrations;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** Keeps each game's calibration beside its profile, as {@code NAME.calibration.json}. */
public final class CalibrationFiles implements Calibrations {
    private static final int FORMAT = 1;
    private static final int LONGEST_STEM = 150;

    private final Path folder;

    private record Stored(int format, Calibration calibration) {}

    public CalibrationFiles(Path folder) {
        this.folder = folder;
    }

    @Override
    public Optional<Calibration> of(String profile) {
        Path file = fileOf(profile);
        try {
            JsonNode stored = Json.MAPPER.readTree(Files.readAllBytes(file));
            if (stored.path("format").asInt(0) > FORMAT) {
                throw unusable(file, "it was written by a newer Reins");
            }
            return Optional.of(Json.MAPPER
                    .readerFor(Stored.class)
                    .with(
                            DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .<Stored>readValue(stored.isObject() ? stored : Json.MAPPER.createObjectNode())
                    .calibration());
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException failure) {
            throw UserFiles.cannot("read", file, failure);
        } catch (JacksonException _) {
            throw unusable(file, "it is damaged");
        }
    }

    @Override
    public void save(String profile, Calibration calibration) {
        Path file = fileOf(profile);
        try {
            UserFiles.replace(
                    file,
                    Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(new Stored(FORMAT, calibration))
                            + "\n");
        } catch (IOException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
    }

    /** A game with no profile is named by its window, which may say anything, so the name is escaped. */
    private Path fileOf(String profile) {
        String stem = URLEncoder.encode(profile, StandardCharsets.UTF_8)
                .replace('+', ' ')
                .replace("*", "%2A");
        String bounded = stem.length() <= LONGEST_STEM
                ? stem
                : stem.substring(0, LONGEST_STEM) + "-" + Integer.toHexString(stem.hashCode());
        return folder.resolve(bounded + ".calibration.json");
    }

    private static Refusal unusable(Path file, String why) {
        return new Refusal(
                Code.NOT_CALIBRATED,
                "The calibration in " + file + " cannot be used: " + why
                        + ". Invoke run from the calibration provider to replace it.");
    }
}
