package dev.reins.engine.shortcut;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Shortcuts and a ledger that last as long as this object. */
public final class MemoryShortcuts implements ShortcutStore {
    final TreeMap<LocalDate, String> ledger = new TreeMap<>();
    private final Map<String, Saved> saved = new HashMap<>();

    @Override
    public List<Saved> load() {
        return List.copyOf(saved.values());
    }

    @Override
    public void save(Saved one) {
        saved.put(one.shortcut().name(), one);
    }

    @Override
    public void delete(String name) {
        saved.remove(name);
    }

    @Override
    public boolean claim(String name, LocalDate day) {
        return ledger.putIfAbsent(day, "started") == null;
    }

    @Override
    public void setOutcome(String name, LocalDate day, String outcome) {
        ledger.put(day, outcome);
    }

    @Override
    public Optional<Firing> lastFiring(String name) {
        return Optional.ofNullable(ledger.lastEntry()).map(last -> new Firing(last.getKey(), last.getValue()));
    }
}
