package dev.reins.app.store.config;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The settings' {@code [transform]}.
 *
 * @param url ends before {@code /chat/completions}
 * @param keyVariable the environment variable that holds an API key, so that no file does
 */
public record ModelEndpoint(URI url, String model, @Nullable String keyVariable, Duration patience) {}
