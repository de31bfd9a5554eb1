package dev.reins.engine.seat;

/**
 * A top-level window.
 *
 * @param window the native id
 * @param pid the process that owns it, or 0 if the system does not say
 */
public record WindowInfo(long window, String appId, String title, boolean active, long pid) {}
