package dev.reins.app.console.core;

import dev.reins.app.store.UserFiles;
import dev.reins.engine.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** What the console remembers between runs: its theme, its window and its dividers. Losing it costs only the layout. */
public final class Memory {
    private static final System.Logger LOG = System.getLogger("dev.reins.console");
    private static final int FORMAT = 1;

    private final Path file;
    private final Map<String, Double> values = new ConcurrentHashMap<>();
    private boolean isFromLaterRelease;

    record Stored(int format, Map<String, Double> values) {}

    public Memory(Path file) {
        this.file = file;
        if (Files.exists(file)) {
            read();
        }
    }

    public double number(String name, double otherwise) {
        return values.getOrDefault(name, otherwise);
    }

    public boolean flag(String name, boolean otherwise) {
        return number(name, otherwise ? 1 : 0) != 0;
    }

    public void put(String name, double value) {
        if (Double.isFinite(value)) {
            values.put(name, value);
        }
    }

    public void put(String name, boolean value) {
        put(name, value ? 1 : 0);
    }

    /** Not for the JavaFX thread. */
    public void save() {
        if (isFromLaterRelease) {
            return;
        }
        try {
            UserFiles.replace(file, Json.MAPPER.writeValueAsString(new Stored(FORMAT, new TreeMap<>(values))));
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.WARNING, "The layout was not saved in {0}: {1}", file, failure);
        }
    }

    private void read() {
        try {
            JsonNode stored = Json.MAPPER.readTree(file);
            isFromLaterRelease = stored.path("format").asInt(FORMAT) > FORMAT;
            if (!isFromLaterRelease) {
                stored.path("values").forEachEntry((name, value) -> put(name, value.asDouble(Double.NaN)));
            }
        } catch (JacksonException failure) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The layout in {0} is unreadable: {1}",
                    file,
                    failure.getOriginalMessage());
        }
    }

    public boolean knows(String name) {
        return values.containsKey(name);
    }
}
