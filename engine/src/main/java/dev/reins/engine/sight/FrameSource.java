package dev.reins.engine.sight;

import org.jspecify.annotations.Nullable;

/** Captures the windows of one display. Any thread but the tick's may call it. It does nothing between captures. */
public interface FrameSource extends AutoCloseable {
    /**
     * The window's own pixels as they are now, even where it is covered or off the screen. Otherwise it refuses, in
     * bounded time, with {@code no_usable_frame} and the cause.
     *
     * @param spent a frame that nobody needs any more, whose array is used again if the size is the same
     */
    Frame capture(long window, @Nullable Frame spent);

    default Frame capture(long window) {
        return capture(window, null);
    }

    @Override
    default void close() {}
}
