package dev.reins.platform.image;

import dev.reins.engine.action.Interruption;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** JPEG by libjpeg-turbo, and PNG by libdeflate. Each library is loaded when it is first needed. */
public final class NativeCodec implements ImageCodec {
    private static final int AT_ONCE = 2;

    // Last in, first out, so that one caller keeps using the buffers that are in the cache.
    private final BlockingDeque<TurboJpeg> idle = new LinkedBlockingDeque<>(
            Stream.generate(TurboJpeg::new).limit(AT_ONCE).toList());

    @Override
    public byte[] jpeg(Frame frame) {
        return withJpeg(coder -> coder.compress(frame));
    }

    @Override
    public byte[] png(Frame frame) {
        return needing("libdeflate", () -> Png.encode(frame));
    }

    @Override
    public Frame fromJpeg(byte[] jpeg, long capturedNanos) {
        return withJpeg(coder -> coder.decompress(jpeg, capturedNanos));
    }

    /** A library that is missing fails its class's initialiser, now and at each later use. */
    static <T> T needing(String library, Supplier<T> work) {
        try {
            return work.get();
        } catch (LinkageError _) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE, "Reins cannot load " + library + ". Run `reins doctor` for the fix.");
        }
    }

    private <T> T withJpeg(Function<TurboJpeg, T> work) {
        TurboJpeg coder;
        try {
            coder = idle.takeFirst();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Interruption("Reins is stopping.");
        }
        try {
            return needing("libturbojpeg", () -> work.apply(coder));
        } finally {
            idle.addFirst(coder);
        }
    }
}
