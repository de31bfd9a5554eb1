package dev.reins.engine.shortcut;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs each scheduled shortcut at most once for each local date. The date is claimed in the ledger before the run
 * starts, so neither a crash nor a change of the clock can repeat it.
 */
public final class Scheduler {
    /** A time that was missed, as while Reins was not running, is made up for only this long afterwards. */
    static final Duration CATCH_UP = Duration.ofHours(6);

    private static final System.Logger LOG = System.getLogger("dev.reins.shortcut");
    /** Timers follow the monotonic clock, which knows nothing of sleep or of the time being set. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Supplier<Collection<Saved>> shortcuts;
    private final ShortcutStore ledger;
    private final Function<Saved, Job> start;
    private final Time time;
    private final Supplier<ZoneId> zone;
    private final Executor workers;
    private Runnable stopTimer = () -> {};

    public Scheduler(
            Supplier<Collection<Saved>> shortcuts,
            ShortcutStore ledger,
            Function<Saved, Job> start,
            Time time,
            Supplier<ZoneId> zone,
            Executor workers) {
        this.shortcuts = shortcuts;
        this.ledger = ledger;
        this.start = start;
        this.time = time;
        this.zone = zone;
        this.workers = workers;
    }

    /** Runs what is due, and sets itself to look again. */
    public synchronized void look() {
        stopTimer.run();
        Instant now = time.now();
        List<Duration> waits = new ArrayList<>();
        for (Saved saved : shortcuts.get()) {
            String dailyAt = saved.shortcut().dailyAt();
            if (dailyAt != null) {
                waits.add(LONGEST_WAIT);
                LocalDate today = LocalDate.ofInstant(now, zone.get());
                for (LocalDate day : List.of(today.minusDays(1), today, today.plusDays(1))) {
                    // A time that the clocks skip falls later by the gap, and one that they repeat is the first.
                    Instant due = ZonedDateTime.of(day, LocalTime.parse(dailyAt), zone.get())
                            .toInstant();
                    if (due.isAfter(now)) {
                        waits.add(Duration.between(now, due));
                    } else if (due.isAfter(saved.savedAt()) && now.isBefore(due.plus(CATCH_UP))) {
                        fire(saved, day);
                    }
                }
            }
        }
        stopTimer = waits.isEmpty() ? () -> {} : time.after(Collections.min(waits), () -> workers.execute(this::look));
    }

    private void fire(Saved saved, LocalDate day) {
        String name = saved.shortcut().name();
        try {
            if (ledger.claim(name, day)) {
                Futures.then(
                        outcomeOf(saved).thenAcceptAsync(outcome -> ledger.setOutcome(name, day, outcome), workers),
                        _ -> {},
                        Scheduler::log);
            }
        } catch (Refusal failure) {
            log(failure);
        }
    }

    private CompletableFuture<String> outcomeOf(Saved saved) {
        try {
            Job job = start.apply(saved);
            return job.gone().thenApply(_ -> switch (job.update()) {
                case Update.Failed(Update.Problem error) -> "failed: " + error.message();
                case Update.Cancelled(String why) -> "cancelled: " + why;
                default -> "succeeded";
            });
        } catch (Refusal refusal) {
            return CompletableFuture.completedFuture("failed: " + refusal.getMessage());
        }
    }

    private static void log(Throwable failure) {
        LOG.log(System.Logger.Level.WARNING, "The schedule could not use its ledger: {0}", failure.getMessage());
    }
}
