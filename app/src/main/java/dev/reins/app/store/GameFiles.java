package dev.reins.app.store;

import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/**
 * One kind of JSON file that Reins keeps beside each game's profile, as {@code NAME.KIND.json}.
 *
 * @param type a record with a {@code format} field
 * @param unusable makes the refusal for a file, from the reason why it cannot be used
 */
record GameFiles<T>(Path folder, String kind, Class<T> type, BiFunction<Path, String, Refusal> unusable) {
    static final int FORMAT = 1;
    private static final int LONGEST_STEM = 150;

    Optional<T> read(String profile) {
        Path file = fileOf(profile);
        try {
            JsonNode stored = Json.MAPPER.readTree(Files.readAllBytes(file));
            if (stored.path("format").asInt(0) > FORMAT) {
                throw unusable.apply(file, "it was written by a newer Reins");
            }
            return Optional.of(Json.MAPPER
                    .readerFor(type)
                    .with(
                            DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .<T>readValue(stored.isObject() ? stored : Json.MAPPER.createObjectNode()));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException failure) {
            throw UserFiles.cannot("read", file, failure);
        } catch (JacksonException _) {
            throw unusable.apply(file, "it is damaged");
        }
    }

    void write(String profile, T content) {
        Path file = fileOf(profile);
        try {
            UserFiles.replace(file, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(content) + "\n");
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
        return folder.resolve(bounded + "." + kind + ".json");
    }
}
