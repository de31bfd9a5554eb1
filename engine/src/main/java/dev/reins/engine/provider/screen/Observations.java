package dev.reins.engine.provider.screen;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Glance;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Each caller's last eight observations and its latest whole one, within one budget of memory for all callers. */
final class Observations {
    static final int KEPT_FOR_EACH = 8;
    private static final long BUDGET_BYTES = 128L << 20;
    private static final int MAX_CALLERS = 1024;

    /** From the caller who observed longest ago. */
    private final LinkedHashMap<AgentId, History> histories = new LinkedHashMap<>();

    private final long budgetBytes;
    private long bytes;

    private static final class History {
        final TreeMap<Long, Observation> byId = new TreeMap<>();
        /** Outlives the observation, so that its coordinates are never taken for the window's own. */
        @Nullable
        Long latestWhole;

        @Nullable
        Glance glance;

        long bytes;
    }

    Observations() {
        this(BUDGET_BYTES);
    }

    Observations(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** Returns the glance that came with the caller's observation before this one, if it was of the same window. */
    synchronized Optional<Glance> add(AgentId agent, Observation observation, Glance glance) {
        History history = histories.computeIfAbsent(agent, _ -> new History());
        histories.putLast(agent, history);
        Optional<Glance> before = Optional.ofNullable(history.byId.lastEntry())
                .filter(last -> last.getValue().game().isSameWindowAs(observation.game()))
                .map(_ -> history.glance);
        history.glance = glance;
        if (observation.transform().isWhole()) {
            history.latestWhole = observation.id();
        }
        put(history, observation);
        history.byId.descendingKeySet().stream()
                .skip(KEPT_FOR_EACH)
                .filter(id -> !id.equals(history.latestWhole))
                .toList()
                .forEach(id -> drop(history, id));
        keepWithinBounds();
        return before;
    }

    /** Changes an observation, unless it has been forgotten meanwhile. */
    synchronized Observation update(AgentId agent, long id, UnaryOperator<Observation> change) {
        Observation changed = change.apply(find(agent, id).orElseThrow());
        History history = Objects.requireNonNull(histories.get(agent));
        drop(history, id);
        put(history, changed);
        keepWithinBounds();
        return changed;
    }

    /** The one named, or else the latest whole one; empty only for a caller that names none and has had none. */
    synchronized Optional<Observation> find(AgentId agent, @Nullable Long id) {
        History history = histories.getOrDefault(agent, new History());
        Long wanted = id == null ? history.latestWhole : id;
        if (wanted != null && !history.byId.containsKey(wanted)) {
            throw new Refusal(
                    Code.STALE_OBSERVATION,
                    "Observation " + wanted + " is not among those of yours that are kept, the last " + KEPT_FOR_EACH
                            + " at most. Observe again.");
        }
        return Optional.ofNullable(wanted).map(history.byId::get);
    }

    /** The newest first. */
    synchronized List<Observation> of(AgentId agent) {
        return List.copyOf(histories
                .getOrDefault(agent, new History())
                .byId
                .descendingMap()
                .values());
    }

    synchronized List<Observation> all() {
        return histories.values().stream()
                .flatMap(history -> history.byId.values().stream())
                .toList();
    }

    private void keepWithinBounds() {
        if (histories.size() > MAX_CALLERS) {
            bytes -= histories.pollFirstEntry().getValue().bytes;
        }
        while (bytes > budgetBytes) {
            // Whoever holds the most gives way, so that no caller can push out the others' observations.
            History largest = Collections.max(histories.values(), Comparator.comparingLong(history -> history.bytes));
            drop(largest, largest.byId.firstKey());
        }
    }

    private void put(History history, Observation observation) {
        history.byId.put(observation.id(), observation);
        history.bytes += observation.bytes();
        bytes += observation.bytes();
    }

    private void drop(History history, long id) {
        long freed = Objects.requireNonNull(history.byId.remove(id)).bytes();
        history.bytes -= freed;
        bytes -= freed;
    }
}
