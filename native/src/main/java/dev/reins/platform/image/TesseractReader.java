package dev.reins.platform.image;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.TextReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingDeque;

/** Reads lines on a few threads, each of which loads Tesseract when its first line comes. */
public final class TesseractReader implements TextReader {
    private static final int THREADS = Math.clamp(Runtime.getRuntime().availableProcessors(), 1, 4);
    private static final Duration CLOSING_TIME = Duration.ofMillis(500);
    private static final int MAX_WAITING = 2048;

    private record Request(GrayU8 line, CompletableFuture<Reading> result) {}

    private final BlockingDeque<Request> waiting = new LinkedBlockingDeque<>(MAX_WAITING);
    private final List<Thread> threads = new ArrayList<>();
    private boolean closed;

    @Override
    public synchronized CompletableFuture<Reading> read(GrayU8 line, Urgency urgency) {
        while (!closed && threads.size() < THREADS) {
            threads.add(Thread.ofPlatform().daemon().name("reins-reader").start(this::work));
        }
        Request request = new Request(line, new CompletableFuture<>());
        if (closed || !(urgency == Urgency.PRESS_WAITS ? waiting.offerFirst(request) : waiting.offerLast(request))) {
            request.result()
                    .completeExceptionally(new Refusal(Code.BUSY, "Too much text waits to be read. Try again."));
        }
        return request.result();
    }

    @Override
    public synchronized void close() {
        closed = true;
        threads.forEach(Thread::interrupt);
        waiting.forEach(request -> request.result().cancel(false));
        // Tesseract complains on standard error if the process ends while an engine is alive.
        try {
            for (Thread thread : threads) {
                thread.join(CLOSING_TIME);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void work() {
        Tesseract engine = null;
        try {
            while (true) {
                Request request = waiting.take();
                try {
                    if (engine == null) {
                        engine = NativeCodec.needing("libtesseract", Tesseract::new);
                    }
                    if (!request.result().isDone()) {
                        request.result().complete(engine.read(request.line()));
                    }
                } catch (RuntimeException failure) {
                    request.result().completeExceptionally(failure);
                }
            }
        } catch (InterruptedException _) {
            if (engine != null) {
                engine.close();
            }
        }
    }
}
