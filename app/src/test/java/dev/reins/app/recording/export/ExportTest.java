package dev.reins.app.recording.export;

import static dev.reins.app.recording.Synthetic.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Synthetic;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.json.Json;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.image.NativeCodec;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class ExportTest {
    private static final int ORANGE = 0xE07820;
    private static final byte[] JPEG = Synthetic.jpegOf(ORANGE);
    private static final long WITHIN_A_HOLD = SECOND + SECOND / 10;

    private final List<Long> progress = new ArrayList<>();

    @TempDir
    Path folder;

    private Recording recording;

    @BeforeEach
    void record() throws IOException {
        Recordings recordings = new Recordings(folder.resolve("data"));
        recording = recordings.open(Synthetic.record(recordings, Instant.now(), 10, JPEG));
    }

    @AfterEach
    void close() {
        recording.close();
    }

    @Test
    void jsonLinesAreInTimeOrderAndTieEachActionToTheFrameBeforeIt() throws IOException {
        List<JsonNode> lines = Files.readAllLines(export(ExportFormat.JSONL, 0)).stream()
                .map(Json.MAPPER::readTree)
                .toList();

        assertThat(lines.getFirst().get("game").asString()).isEqualTo("Made-up game");
        assertThat(lines).extracting(line -> line.get("t_us").asLong()).isSorted();
        assertThat(having(lines, "kind", "frame"))
                .hasSize(10)
                .allSatisfy(line ->
                        assertThat(line.get("jpeg_base64").binaryValue()).isEqualTo(JPEG));
        assertThat(having(lines, "kind", "invoked")).hasSize(40).allSatisfy(line -> {
            assertThat(line.get("observed_frame").asLong())
                    .isEqualTo(line.get("t_us").asLong() / 1_000_000);
            assertThat(line.get("subgoal").asString()).isEqualTo("roam");
        });
        assertThat(having(lines, "kind", "move_by").stream()
                        .mapToInt(line -> line.get("dx").asInt())
                        .sum())
                .isEqualTo(3 * 62 * 40);
        assertThat(progress).hasSizeGreaterThan(3).isSorted().endsWith(recording.endNanos());
    }

    @Test
    void aPerfettoTraceHasATrackForEachInputWithEveryHoldClosed() {
        List<JsonNode> events = Json.MAPPER
                .readTree(export(ExportFormat.PERFETTO, WITHIN_A_HOLD))
                .get("traceEvents")
                .valueStream()
                .toList();

        Map<String, String> tracks = having(events, "name", "thread_name").stream()
                .collect(Collectors.toMap(
                        event -> event.at("/args/name").asString(),
                        event -> event.get("tid").asString()));
        assertThat(tracks).containsKeys("KeyW", "KeyA", "KeyS", "KeyD", "Refusals");
        assertThat(having(events, "tid", tracks.get("KeyW")))
                .extracting(event -> event.get("ph").asString() + event.get("ts"))
                .startsWith("M0", "B1100000", "E1200000", "B2000000", "E2200000");
        assertThat(having(events, "ph", "b")).hasSize(35).hasSameSizeAs(having(events, "ph", "e"));
    }

    @Test
    void aGifShowsTheFramesInTheirColoursAndAtTheirPace() throws IOException {
        try (ImageInputStream in = ImageIO.createImageInputStream(
                export(ExportFormat.GIF, WITHIN_A_HOLD).toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            BufferedImage last = reader.read(8);
            IIOMetadataNode first =
                    (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
            IIOMetadataNode control = (IIOMetadataNode)
                    first.getElementsByTagName("GraphicControlExtension").item(0);

            assertThat(reader.getNumImages(true)).isEqualTo(9);
            assertThat(List.of(last.getWidth(), last.getHeight())).containsExactly(480, 270);
            assertThat(Frame.difference(last.getRGB(100, 100), ORANGE)).isLessThan(6);
            assertThat(control.getAttribute("delayTime")).isEqualTo("90");
        }
    }

    @ParameterizedTest
    @EnumSource(ExportFormat.class)
    void anExportThatIsGivenUpLeavesTheOldFileAndNoOther(ExportFormat format) throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("export"), "old");
        Export export = new Export(recording, 0, recording.endNanos(), _ -> {
            throw new Interruption("Cancelled.");
        });

        assertThatThrownBy(() -> export.write(format, file, new NativeCodec())).isInstanceOf(Interruption.class);
        assertThat(file).hasContent("old");
        assertThat(folder.resolve("out").toFile().list()).containsExactly("export");
    }

    private Path export(ExportFormat format, long fromNanos) {
        Path file = folder.resolve("export");
        new Export(recording, fromNanos, recording.endNanos(), progress::add).write(format, file, new NativeCodec());
        return file;
    }

    private static List<JsonNode> having(List<JsonNode> objects, String field, String value) {
        return objects.stream()
                .filter(object -> object.get(field).asString().equals(value))
                .toList();
    }
}
