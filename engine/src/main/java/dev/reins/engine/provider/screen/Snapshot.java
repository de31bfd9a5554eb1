package dev.reins.engine.provider.screen;

import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;

/** A whole frame, kept small: a JPEG of at most {@link #MAX_SIDE} pixels a side. */
public final class Snapshot {
    static final int MAX_SIDE = 1280;

    private final byte[] jpeg;
    private final long capturedNanos;

    Snapshot(byte[] jpeg, long capturedNanos) {
        this.jpeg = jpeg;
        this.capturedNanos = capturedNanos;
    }

    /** It is the snapshot's own array. */
    public byte[] jpeg() {
        return jpeg;
    }

    public long capturedNanos() {
        return capturedNanos;
    }

    Frame decode(ImageCodec codec) {
        return codec.fromJpeg(jpeg, capturedNanos);
    }
}
