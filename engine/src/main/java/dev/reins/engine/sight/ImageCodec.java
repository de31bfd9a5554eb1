package dev.reins.engine.sight;

/** Turns frames into image files and back. Any thread may call it. */
public interface ImageCodec {
    byte[] jpeg(Frame frame);

    byte[] png(Frame frame);

    /** Decodes what {@link #jpeg} made. */
    Frame fromJpeg(byte[] jpeg, long capturedNanos);
}
