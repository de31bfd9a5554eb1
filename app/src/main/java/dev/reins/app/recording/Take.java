package dev.reins.app.recording;

import dev.reins.app.store.UserFiles;
import dev.reins.app.store.config.RecordingLimits;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The recording of one session, kept within the quota. Once it cannot be written it says so, and does nothing more. */
final class Take {
    /** Frames stop here, which leaves room for the actions and input of many more hours. */
    private static final double FRAMES_SHARE = 0.9;

    private static final long SWEEP_NANOS = Duration.ofSeconds(10).toNanos();

    private final Recordings recordings;
    private final RecordingLimits limits;
    private final RecordingWriter.Start start;
    private final Consumer<String> report;
    private @Nullable RecordingWriter writer;
    private boolean stopped;
    private boolean saidFull;
    private long othersBytes;
    private long sweptNanos;

    /** {@code report} is given a sentence for the supervisor. */
    Take(Recordings recordings, RecordingLimits limits, RecordingWriter.Start start, Consumer<String> report) {
        this.recordings = recordings;
        this.limits = limits;
        this.start = start;
        this.report = report;
        sweptNanos = start.nanos() - SWEEP_NANOS;
    }

    /** Returns how much of the quota is then in use. */
    static long sweep(Recordings recordings, RecordingLimits limits, Instant now) {
        return recordings.sweep(now.minus(Duration.ofDays(limits.retentionDays())), roomForFrames(limits));
    }

    void write(Batch batch, long nowNanos) {
        if (stopped) {
            return;
        }
        try {
            long used = makeRoom(nowNanos);
            recordings.requireSpace();
            if (writer == null) {
                writer = RecordingWriter.begin(recordings, start);
            }
            if (used > roomForFrames(limits)) {
                thin(batch, used, writer.held());
            }
            writer.append(batch, nowNanos);
        } catch (IOException failure) {
            stop(UserFiles.cannot("write to", recordings.root(), failure));
        } catch (RuntimeException failure) {
            stop(Refusal.from(failure));
        }
    }

    void end() {
        if (!stopped && writer != null) {
            writer.end(null);
        }
    }

    private long makeRoom(long nowNanos) {
        long own = writer == null ? 0 : writer.bytes();
        boolean crowded = othersBytes > 0 && othersBytes + own > roomForFrames(limits) && !saidFull;
        if (crowded || nowNanos - sweptNanos >= SWEEP_NANOS) {
            sweptNanos = nowNanos;
            // Negative if this recording is pinned, which takes it out of the sum.
            othersBytes = sweep(recordings, limits, start.time().plusNanos(nowNanos - start.nanos())) - own;
        }
        return othersBytes + own;
    }

    private void thin(Batch batch, long used, InputSet held) {
        if (used > limits.quotaBytes()) {
            batch.dropAllButSafety(held);
        } else {
            batch.dropFrames();
        }
        if (!saidFull) {
            saidFull = true;
            report.accept(
                    "This recording has all but filled the quota of " + limits.quotaMib()
                            + " MiB. Frames are left out from now on, and at the quota all but safety events. Pin it to keep everything.");
        }
    }

    private void stop(Refusal cause) {
        stopped = true;
        if (writer != null) {
            writer.end(cause.getMessage());
        }
        report.accept("Recording has stopped, and the session goes on without it. " + cause.getMessage());
    }

    private static long roomForFrames(RecordingLimits limits) {
        return (long) (limits.quotaBytes() * FRAMES_SHARE);
    }
}
