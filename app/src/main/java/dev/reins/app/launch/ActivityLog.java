package dev.reins.app.launch;

import dev.reins.app.command.Harmless;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Prints refusals, prompts and the session's changes. If nobody reads them fast enough, it counts what it leaves out. */
final class ActivityLog {
    private static final int BACKLOG = 1024;

    private final BlockingQueue<Happening> waiting = new ArrayBlockingQueue<>(BACKLOG);
    private final AtomicLong leftOut = new AtomicLong();
    private final PrintWriter out;

    private ActivityLog(PrintWriter out) {
        this.out = out;
    }

    static void follow(Journal journal, PrintWriter out) {
        ActivityLog log = new ActivityLog(out);
        journal.subscribe(entry -> log.note(entry.happening()));
        Thread.ofPlatform().daemon().name("reins-log").start(log::print);
    }

    private void note(Happening happening) {
        boolean routine = happening instanceof Happening.Invoked
                || (happening instanceof Happening.Ended ended && ended.code() == null);
        if (!routine && !waiting.offer(happening)) {
            leftOut.incrementAndGet();
        }
    }

    private void print() {
        try {
            while (true) {
                out.println("reins: " + Harmless.line(describe(waiting.take())));
                if (waiting.isEmpty() && leftOut.get() > 0) {
                    out.println("reins: " + leftOut.getAndSet(0) + " lines came too fast to be printed.");
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static String describe(Happening happening) {
        return switch (happening) {
            case Happening.Refused refused ->
                "%s: %s %s refused, %s: %s"
                        .formatted(
                                refused.agent(),
                                refused.provider(),
                                refused.id(),
                                refused.code().wireName(),
                                refused.message());
            case Happening.Ended ended
            when ended.code() != null ->
                "%s: job %d failed, %s: %s"
                        .formatted(
                                ended.agent(),
                                ended.invocationId(),
                                ended.code().wireName(),
                                ended.message());
            case Happening.Prompted prompted ->
                "%s: job %d asks to %s".formatted(prompted.agent(), prompted.invocationId(), prompted.question());
            case Happening.Answered answered ->
                "%s: job %d: %s".formatted(answered.agent(), answered.invocationId(), answered.answer());
            case Happening.SessionChanged changed ->
                "session " + changed.state() + (changed.reason() == null ? "" : " (" + changed.reason() + ")");
            case Happening.Notice notice ->
                "%s: %s: %s"
                        .formatted(
                                Objects.requireNonNullElse(notice.agent(), "everyone"),
                                notice.topic(),
                                notice.message());
            default -> happening.toString();
        };
    }
}
