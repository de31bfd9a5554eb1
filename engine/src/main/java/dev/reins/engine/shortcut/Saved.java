package dev.reins.engine.shortcut;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut that the owner has approved.
 *
 * @param author who drafted it; null for an import
 */
public record Saved(
        Shortcut shortcut, Warrant grant, @Nullable String author, Instant savedAt) {}
