package dev.reins.app.store.config;

import java.nio.file.Path;

/** One of the settings' {@code [[hosts]]}. */
public record HostAddress(String name, Path socket) {}
