package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.json.Digests;
import dev.reins.engine.sight.TextReader;
import dev.reins.engine.time.Futures;
import java.util.LinkedHashMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Spares the reader a line that it has read lately, pixel for pixel. Most of a menu is the same from look to look. */
final class RememberingReader implements TextReader {
    private static final int REMEMBERED = 2048;

    private record Key(int width, String digest) {}

    private final TextReader reader;
    private final LinkedHashMap<Key, Reading> lately = new LinkedHashMap<>(16, 0.75f, true);

    RememberingReader(TextReader reader) {
        this.reader = reader;
    }

    @Override
    public CompletableFuture<Reading> read(GrayU8 line, Urgency urgency) {
        Key key = new Key(line.width, Digests.sha256(line.data));
        Reading known = recall(key);
        if (known != null) {
            return CompletableFuture.completedFuture(known);
        }
        CompletableFuture<Reading> reading = reader.read(line, urgency);
        Futures.then(reading, read -> remember(key, read), _ -> {});
        return reading;
    }

    @Override
    public void close() {
        reader.close();
    }

    private synchronized @Nullable Reading recall(Key key) {
        return lately.get(key);
    }

    private synchronized void remember(Key key, Reading reading) {
        lately.put(key, reading);
        if (lately.size() > REMEMBERED) {
            lately.pollFirstEntry();
        }
    }
}
