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
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads lines on as few threads as keep up. Each loads a Tesseract of about 14 MB, and ends when it has had no work. */
public final class TesseractReader implements TextReader {
    private static final int THREADS = Math.clamp(Runtime.getRuntime().availableProcessors(), 1, 4);
    private static final Duration CLOSING_TIME = Duration.ofMillis(500);
    private static final int WAITING_FOR_EACH = 40;
    private static final Duration LINGER = Duration.ofSeconds(20);
    private static final int MAX_WAITING = 2048;

    private record Request(GrayU8 line, CompletableFuture<Reading> result) {}

    private final BlockingDeque<Request> waiting = new LinkedBlockingDeque<>(MAX_WAITING);
    private final List<Thread> threads = new ArrayList<>();
    private final Duration linger;
    private boolean closed;

    public TesseractReader() {
        this(LINGER);
    }

    TesseractReader(Duration linger) {
        this.linger = linger;
    }

    @Override
    public synchronized CompletableFuture<Reading> read(GrayU8 line, Urgency urgency) {
        if (!closed && threads.size() < THREADS && waiting.size() >= threads.size() * WAITING_FOR_EACH) {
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
    public void close() {
        List<Thread> working = stop();
        // Tesseract complains on standard error if the process ends while an engine is alive.
        try {
            for (Thread thread : working) {
                thread.join(CLOSING_TIME);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized int engines() {
        return threads.size();
    }

    private synchronized List<Thread> stop() {
        closed = true;
        threads.forEach(Thread::interrupt);
        waiting.forEach(request -> request.result().cancel(false));
        return List.copyOf(threads);
    }

    private void work() {
        Tesseract engine = null;
        for (Request request = next(); request != null; request = next()) {
            try {
                if (!request.result().isDone()) {
                    engine = engine != null ? engine : NativeCodec.needing("libtesseract", Tesseract::new);
                    request.result().complete(engine.read(request.line()));
                }
            } catch (RuntimeException failure) {
                request.result().completeExceptionally(failure);
            }
        }
        if (engine != null) {
            engine.close();
        }
    }

    /** Null once this thread is to end. */
    private @Nullable Request next() {
        try {
            Request request = waiting.poll(linger.toMillis(), TimeUnit.MILLISECONDS);
            return request != null ? request : nextOrLeave();
        } catch (InterruptedException _) {
            return null;
        }
    }

    private synchronized @Nullable Request nextOrLeave() {
        Request request = waiting.poll();
        if (request == null) {
            threads.remove(Thread.currentThread());
        }
        return request;
    }
}
