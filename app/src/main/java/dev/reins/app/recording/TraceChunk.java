package dev.reins.app.recording;

import dev.reins.engine.trace.Trace;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A run of trace entries as bytes, since a row for each of 500 a second would be slow to read. An entry is five zigzag
 * varints: its kind, the time since the entry before, its two numbers, and the change in its job's number.
 */
final class TraceChunk implements Trace.Visitor {
    /** A kind is stored as its place here, so add only at the end. */
    private static final List<Trace.Kind> KINDS = List.of(
            Trace.Kind.PRESS,
            Trace.Kind.RELEASE,
            Trace.Kind.MOVE_BY,
            Trace.Kind.MOVE_TO,
            Trace.Kind.SCROLL,
            Trace.Kind.TICK);

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final long startNanos;
    private long lastNanos;
    private long lastJob;

    TraceChunk(long startNanos) {
        this.startNanos = startNanos;
        lastNanos = startNanos;
    }

    static void read(long startNanos, byte[] bytes, Trace.Visitor visitor) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        long nanos = startNanos;
        long job = 0;
        while (in.hasRemaining()) {
            Trace.Kind kind = KINDS.get((int) take(in));
            nanos += take(in);
            int first = (int) take(in);
            int second = (int) take(in);
            job += take(in);
            visitor.visit(kind, nanos, first, second, job);
        }
    }

    long startNanos() {
        return startNanos;
    }

    byte[] bytes() {
        return bytes.toByteArray();
    }

    @Override
    public void visit(Trace.Kind kind, long nanos, int first, int second, long job) {
        put(KINDS.indexOf(kind));
        put(nanos - lastNanos);
        put(first);
        put(second);
        put(job - lastJob);
        lastNanos = nanos;
        lastJob = job;
    }

    private void put(long value) {
        long rest = (value << 1) ^ (value >> 63);
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes.write((int) rest | 0x80);
        }
        bytes.write((int) rest);
    }

    private static long take(ByteBuffer in) {
        long zigzag = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            zigzag |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return (zigzag >>> 1) ^ -(zigzag & 1);
            }
        }
    }
}
