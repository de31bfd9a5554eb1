package dev.reins.app.console.timeline.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spans of one kind under one name. Those that overlap go on rows of their own. */
public final class Lane {
    private static final int MAX_ROWS = 16;

    private final Kind kind;
    private final String name;
    private final @Nullable Owner owner;
    private final List<Row> rows = new ArrayList<>(List.of(new Row()));

    public enum Kind {
        SESSION,
        PROMPTS,
        REFUSALS,
        SUBGOAL,
        /** All of an agent's subgoals together. */
        AGENT,
        INPUT
    }

    Lane(Kind kind, String name, @Nullable Owner owner) {
        this.kind = kind;
        this.name = name;
        this.owner = owner;
    }

    public Kind kind() {
        return kind;
    }

    public boolean holdsActions() {
        return kind == Kind.SUBGOAL || kind == Kind.AGENT;
    }

    public String name() {
        return name;
    }

    public @Nullable Owner owner() {
        return owner;
    }

    /** Not to be changed. */
    public List<Row> rows() {
        return rows;
    }

    /** How many rows it takes to show all that touches the stretch; 0 if nothing does. */
    public int depthIn(long fromNanos, long toNanos) {
        int depth = rows.size();
        while (depth > 0 && !rows.get(depth - 1).touches(fromNanos, toNanos)) {
            depth--;
        }
        return depth;
    }

    Row top() {
        return rows.getFirst();
    }

    /** Opens a span on the first row that is free. Null if the lane is too deep already, which leaves it to the table. */
    @Nullable
    Row open(long nanos, Item item) {
        Row free = rows.stream().filter(row -> !row.isOpen()).findFirst().orElse(null);
        if (free == null && rows.size() < MAX_ROWS) {
            free = new Row();
            rows.add(free);
        }
        if (free != null) {
            free.add(nanos, Row.OPEN, item);
        }
        return free;
    }
}
