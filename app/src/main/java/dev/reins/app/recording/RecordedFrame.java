package dev.reins.app.recording;

import org.jspecify.annotations.Nullable;

/**
 * A picture of the whole window, perhaps scaled down.
 *
 * @param agent whose observation it was; null for a keyframe, as {@code observation} is
 */
@SuppressWarnings("ArrayRecordComponent") // Pictures are passed on, and never compared or copied.
public record RecordedFrame(
        long nanos,
        @Nullable String agent,
        @Nullable Long observation,
        int windowWidth,
        int windowHeight,
        byte[] jpeg) {}
