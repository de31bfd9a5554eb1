package dev.reins.app.store;

import java.util.List;

/**
 * One kind of SQLite store. A released migration never changes: a new format is a new entry at the end.
 *
 * @param migrations SQL scripts; the one at index n takes a store from version n to n + 1
 */
public record Format(List<String> migrations) {
    public int version() {
        return migrations.size();
    }
}
