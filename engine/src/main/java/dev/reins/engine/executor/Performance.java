package dev.reins.engine.executor;

import dev.reins.engine.motion.Script;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.safety.GateHit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One order being carried out: it starts each cue on time, and knows how the whole has ended. */
final class Performance {
    /** A cue that is later than this moves the rest back with it, so that a stall is never followed by a burst. */
    private static final long TOLERATED_LATENESS_NANOS = 20_000_000;

    private final Stage stage;
    private final Order order;
    private final Ticket ticket;
    private final long beganNanos;
    private final List<Run> runs = new ArrayList<>();
    private long originNanos;
    private int cueLimit;
    private @Nullable GateHit gate;
    private long dueNanos;
    private boolean reportedDelivered;
    private boolean pausing;
    private long changesSeen;

    Performance(Stage stage, Order order, Ticket ticket, long nowNanos) {
        this.stage = stage;
        this.order = order;
        this.ticket = ticket;
        beganNanos = nowNanos;
        originNanos = nowNanos;
        cueLimit = order.cues().size();
    }

    Order order() {
        return order;
    }

    Ticket ticket() {
        return ticket;
    }

    long dueNanos() {
        return dueNanos;
    }

    /** Returns how it ended, or null while it goes on. */
    @Nullable
    Outcome advance(Admission admission, Outbox outbox, long nowNanos) {
        if (pausing && nowNanos < dueNanos && changesSeen == stage.claims().changes()) {
            return null;
        }
        pausing = true;
        changesSeen = stage.claims().changes();
        dueNanos = Long.MAX_VALUE;
        int current = 0;
        try {
            for (;
                    current < cueLimit
                            && (current < runs.size() || isDue(order.cues().get(current), nowNanos));
                    current++) {
                advanceCue(current, admission, nowNanos);
            }
        } catch (Refusal refusal) {

            return new Outcome.Failed(
                    order.cues().size() == 1
                            ? refusal
                            : refusal.aboutStep(
                                    current, order.cues().get(current).action()),
                    tally(nowNanos));
        }
        return conclude(outbox, nowNanos);
    }

    /** Gives up every claim. */
    void stop() {
        runs.forEach(stage.claims()::remove);
    }

    Outcome.Tally tally(long nowNanos) {
        int steps = 0;
        int presses = 0;
        int notches = 0;
        long dx = 0;
        long dy = 0;
        for (Run run : runs.subList(0, Math.min(cueLimit, runs.size()))) {
            steps += run.isDelivered() ? 1 : 0;
            presses += run.presses();
            notches += run.notches();
            dx += run.mouse().dx();
            dy += run.mouse().dy();
        }
        return new Outcome.Tally(steps, (nowNanos - beganNanos) / 1_000_000, presses, notches, dx, dy);
    }

    private void advanceCue(int index, Admission admission, long nowNanos) {
        try {
            if (index == runs.size()) {
                runs.add(new Run(stage, order, order.cues().get(index).script()));
                admission.admit(order, runs.getLast(), nowNanos);
            }
            Run run = runs.get(index);
            if (!run.isFinished()) {
                run.advance(nowNanos);
                dueNanos = Math.min(dueNanos, run.dueNanos());
                pausing &= run.isFinished() || run.isPausing();
            }
        } catch (Gated gated) {
            gate = gated.hit();
            cueLimit = index;
            runs.subList(index, runs.size()).forEach(stage.claims()::remove);
        }
    }

    /** Nobody can know how long a pointer path or typing takes, so a cue waits for an earlier one that is in its way. */
    private boolean isDue(Cue cue, long nowNanos) {
        long atNanos = originNanos + cue.atNanos();
        if (nowNanos < atNanos) {
            dueNanos = Math.min(dueNanos, atNanos);
            return false;
        }
        if (waitsForEarlierCue(cue.script())) {
            pausing = false;
            return false;
        }
        if (nowNanos - atNanos > TOLERATED_LATENESS_NANOS) {
            originNanos += nowNanos - atNanos;
        }
        return true;
    }

    private boolean waitsForEarlierCue(Script script) {
        Run other = stage.claims().inTheWayOf(script);
        if (other != null) {
            return other.holder().equals(order.holder());
        }
        for (Run run : runs) {
            // Whatever follows a click or a move means to come after it.
            if (!run.isDelivered() && !run.script().destinations().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Outcome conclude(Outbox outbox, long nowNanos) {
        boolean delivered = runs.size() >= cueLimit;
        boolean finished = delivered;
        for (int i = 0; i < Math.min(cueLimit, runs.size()); i++) {
            delivered &= runs.get(i).isDelivered();
            finished &= runs.get(i).isFinished();
        }
        if (delivered && gate != null) {
            return new Outcome.HeldBack(gate, cueLimit, runs.get(cueLimit).hasSent(), tally(nowNanos));
        }
        if (finished) {
            boolean cut = order.cues().size() == 1 && runs.getFirst().wasReleasedEarly();
            return cut
                    ? new Outcome.CutShort("It was released early.", tally(nowNanos))
                    : new Outcome.Delivered(tally(nowNanos));
        }
        if (delivered && !reportedDelivered) {
            reportedDelivered = true;
            Outcome.Tally tally = tally(nowNanos);
            outbox.add(() -> ticket.delivered().complete(tally));
        }
        return null;
    }
}
