package dev.reins.app.bench;

import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.testing.RunningCore;
import dev.reins.engine.trace.Trace;
import java.time.Duration;

/** The timing of the ticks that had actions to run. */
final class Ticks implements Trace.Visitor {
    final Samples lateMillis = new Samples();
    final Samples tookMillis = new Samples();
    final Samples tookMicros = new Samples();

    /** Those in the last seconds of a core's latest recording, once it has closed. */
    static Ticks recordedBy(RunningCore core, int seconds) {
        Recordings recordings = new Recordings(core.instance().dataDirectory());
        try (Recording recording = recordings.open(recordings.list().getFirst().id())) {
            Ticks ticks = new Ticks();
            long end = recording.endNanos();
            recording.trace(end - Duration.ofSeconds(seconds).toNanos(), end, ticks);
            return ticks;
        }
    }

    @Override
    public void visit(Trace.Kind kind, long nanos, int lateNanos, int tookNanos, long job) {
        if (kind == Trace.Kind.TICK) {
            lateMillis.addNanos(lateNanos);
            tookMillis.addNanos(tookNanos);
            tookMicros.add(tookNanos / 1e3);
        }
    }
}
