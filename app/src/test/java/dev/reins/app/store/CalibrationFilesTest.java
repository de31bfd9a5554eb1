package dev.reins.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.calibration.Calibration;
import dev.reins.engine.calibration.Pitch;
import dev.reins.engine.calibration.Response;
import dev.reins.engine.calibration.vision.Lens;
import dev.reins.engine.calibration.vision.StillMask;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationFilesTest {
    /** As the first release writes it. Every later one must read this. */
    private static final String FORMAT_1 = """
            {"format":1,"calibration":{"counts_per_turn":4500.0,"fov_degrees":90.0,"linear":true,"confidence":0.9,
             "pitch":{"kind":"rotates","ratio":-1.0},
             "response":{"speeds":[{"counts_per_second":2000.0,"degrees_per_count":0.08}]},
             "lens":{"focal":0.5,"centre_v":0.0,"shears":false},"aspect":1.5,"quiet_millis":60,
             "mask":{"rows":["####...................................."]}}}
            """;

    private static final Calibration KNOWN = new Calibration(
            4500,
            90,
            true,
            0.9,
            new Pitch(Pitch.Kind.ROTATES, -1),
            new Response(List.of(new Response.Speed(2000, 0.08))),
            new Lens(0.5, 0, false),
            1.5,
            60,
            new StillMask(List.of("####" + ".".repeat(36))));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF"})
    void theFirstFormatOpensAsWrittenOrAsWindowsSavesIt(String mark) throws IOException {
        Files.writeString(
                folder.resolve("doom.calibration.json"), mark + FORMAT_1.replace("\n", mark.isEmpty() ? "\n" : "\r\n"));

        assertThat(new CalibrationFiles(folder).of("doom")).contains(KNOWN);
    }

    @Test
    void anyWindowsNameIsKeptApartAndInsideTheFolder() throws IOException {
        var files = new CalibrationFiles(folder.resolve("profiles"));
        List<String> names = List.of("My Game", "My+Game", "../up", "a/b", "Ёж".repeat(200), "Ёж".repeat(201));

        names.forEach(name -> files.save(name, KNOWN.scaledBy(names.indexOf(name) + 1)));

        names.forEach(name -> assertThat(files.of(name)).contains(KNOWN.scaledBy(names.indexOf(name) + 1)));
        assertThat(files.of("another")).isEmpty();
        try (Stream<Path> beside = Files.list(folder)) {
            assertThat(beside).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"format\":1|\"format\":2|newer Reins",
                "0.08|0|damaged",
                "\"aspect\":1.5,| |damaged",
                "}}}|}|damaged",
                "####|#|damaged"
            })
    void aFileThatCannotBeTrustedIsNamedAndNeverUsed(String part, String replacement, String cause) throws IOException {
        Files.writeString(
                folder.resolve("doom.calibration.json"),
                FORMAT_1.replace(part, Objects.requireNonNullElse(replacement, "")));

        assertThatThrownBy(() -> new CalibrationFiles(folder).of("doom"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("doom.calibration.json", cause);
    }
}
