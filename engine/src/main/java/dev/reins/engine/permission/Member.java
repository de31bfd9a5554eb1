package dev.reins.engine.permission;

import org.jspecify.annotations.Nullable;

/** An agent that the owner knows. {@code tokenHash} is null once its invitation has been revoked. */
public record Member(String name, Role role, @Nullable String tokenHash) {}
