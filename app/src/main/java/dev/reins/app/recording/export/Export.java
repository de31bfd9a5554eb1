package dev.reins.app.recording.export;

import dev.reins.app.recording.Recording;
import dev.reins.app.store.UserFiles;
import dev.reins.engine.json.Json;
import dev.reins.engine.sight.ImageCodec;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.SerializationFeature;

/**
 * A stretch of a recording, to be written as one file.
 *
 * @param progress told how many of the stretch's nanoseconds are done. It may throw, to give up.
 */
public record Export(Recording recording, long fromNanos, long toNanos, LongConsumer progress) {
    /** Closing it closes the file. */
    static JsonGenerator openJson(Path file) throws IOException {
        return Json.MAPPER
                .writer()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .withRootValueSeparator("")
                .createGenerator(new BufferedOutputStream(Files.newOutputStream(file), 1 << 16));
    }

    /** The file appears whole, or not at all. */
    public void write(ExportFormat format, Path file, ImageCodec codec) {
        try {
            UserFiles.replace(file, draft -> {
                switch (format) {
                    case JSONL -> JsonLines.write(this, draft);
                    case PERFETTO -> PerfettoTrace.write(this, draft);
                    case GIF -> Gif.write(this, draft, codec);
                }
            });
        } catch (IOException | JacksonIOException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
    }
}
