package dev.reins.app.recording;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.trace.Trace;
import java.util.function.Consumer;

/** One entry of the trace, as {@link Trace.Visitor} is told of it. */
public record TraceEntry(Trace.Kind kind, long nanos, int first, int second, long job) {
    public static Trace.Visitor handedTo(Consumer<TraceEntry> consumer) {
        return (kind, nanos, first, second, job) -> consumer.accept(new TraceEntry(kind, nanos, first, second, job));
    }

    /** Of a press or a release. */
    public Input input() {
        return InputSet.inputAt(first);
    }

    public void applyTo(InputSet held) {
        if (kind == Trace.Kind.PRESS) {
            held.add(input());
        } else if (kind == Trace.Kind.RELEASE) {
            held.remove(input());
        }
    }
}
