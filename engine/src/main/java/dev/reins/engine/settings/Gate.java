package dev.reins.engine.settings;

import dev.reins.engine.geometry.Region;
import dev.reins.engine.input.ChordName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Input that waits for a person. It matches if any of its keys, labels or its region does.
 *
 * @param labels words or phrases, matched whole and in any letter case
 */
public record Gate(
        String name,
        List<ChordName> keys,
        List<String> labels,
        @Nullable Region region) {}
