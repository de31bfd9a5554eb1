package dev.reins.app.transform;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;

/** A reply's bytes, unless there are too many. Java 25 has this built in, and the Windows build runs on 24. */
final class LimitedBody implements HttpResponse.BodySubscriber<byte[]> {
    private final HttpResponse.BodySubscriber<byte[]> whole = HttpResponse.BodySubscribers.ofByteArray();
    private long room;
    private Runnable stop = () -> {};

    LimitedBody(long maxBytes) {
        room = maxBytes;
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        stop = subscription::cancel;
        whole.onSubscribe(subscription);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        room -= buffers.stream().mapToLong(ByteBuffer::remaining).sum();
        if (room >= 0) {
            whole.onNext(buffers);
        } else {
            stop.run();
            whole.onError(new IOException("The reply is too large"));
        }
    }

    @Override
    public void onError(Throwable failure) {
        whole.onError(failure);
    }

    @Override
    public void onComplete() {
        whole.onComplete();
    }

    @Override
    public CompletionStage<byte[]> getBody() {
        return whole.getBody();
    }
}
