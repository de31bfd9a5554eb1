package dev.reins.app.console.timeline.model;

import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import org.jspecify.annotations.Nullable;

/** One invocation, or one request that was refused before it became one. */
public final class CallRecord implements Item {
    private final long job;
    private final Owner owner;
    private final String provider;
    private final String id;
    private final String gist;
    private final String arguments;
    private final long startNanos;
    private long endNanos = Row.OPEN;
    private Outcome outcome = Outcome.RUNNING;
    private @Nullable Code code;
    private String message = "";
    private long dx;
    private long dy;

    public enum Outcome {
        RUNNING,
        SUCCEEDED,
        CANCELLED,
        FAILED,
        REFUSED;

        public boolean isFault() {
            return this == FAILED || this == REFUSED;
        }
    }

    CallRecord(long job, Owner owner, String provider, String id, String gist, String arguments, long startNanos) {
        this.job = job;
        this.owner = owner;
        this.provider = provider.intern();
        this.id = id.intern();
        this.gist = gist;
        this.arguments = arguments;
        this.startNanos = startNanos;
    }

    /** 0 if it never became a job. */
    public long job() {
        return job;
    }

    public Owner owner() {
        return owner;
    }

    public String provider() {
        return provider;
    }

    @Override
    public String title() {
        return id;
    }

    /** Such as "hold_key KeyW". */
    public String label() {
        return gist.isEmpty() ? id : id + " " + gist;
    }

    /** As JSON, cut if it is long. */
    public String arguments() {
        return arguments;
    }

    public long startNanos() {
        return startNanos;
    }

    public long endNanos() {
        return endNanos;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** The refusal's code, or else how it ended. */
    public String verdict() {
        return Json.word(code == null ? outcome : code);
    }

    public String message() {
        return message;
    }

    public long dx() {
        return dx;
    }

    public long dy() {
        return dy;
    }

    void looked(int right, int down) {
        dx += right;
        dy += down;
    }

    void end(long nanos, Outcome how, @Nullable Code why, String words) {
        endNanos = nanos;
        outcome = how;
        code = why;
        message = words;
    }
}
