package dev.reins.engine.shortcut;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The port to where shortcuts and their schedule's ledger are kept. A change is durable on return. */
public interface ShortcutStore {
    /** {@code outcome} is {@code started} until the run has ended, and for good if Reins ended first. */
    record Firing(LocalDate day, String outcome) {}

    List<Saved> load();

    void save(Saved saved);

    /** Its ledger stays, so that saving it again cannot run it twice in a day. */
    void delete(String name);

    /** Returns true once, ever, for each name and day. */
    boolean claim(String name, LocalDate day);

    void setOutcome(String name, LocalDate day, String outcome);

    Optional<Firing> lastFiring(String name);
}
