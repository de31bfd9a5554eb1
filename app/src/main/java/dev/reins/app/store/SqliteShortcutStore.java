package dev.reins.app.store;

import dev.reins.engine.json.Json;
import dev.reins.engine.shortcut.Saved;
import dev.reins.engine.shortcut.Shortcut;
import dev.reins.engine.shortcut.ShortcutStore;
import dev.reins.engine.shortcut.Warrant;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The saved shortcuts of one instance, and the ledger of their scheduled runs. */
public final class SqliteShortcutStore implements ShortcutStore, AutoCloseable {
    private static final Format FORMAT = new Format(List.of("""
            CREATE TABLE shortcuts (name TEXT PRIMARY KEY, shortcut TEXT NOT NULL, warrant TEXT NOT NULL, author TEXT, saved_at TEXT NOT NULL);
            CREATE TABLE ledger (name TEXT NOT NULL, day TEXT NOT NULL, outcome TEXT NOT NULL, PRIMARY KEY (name, day))
            """));

    private final LazyDatabase database;

    public SqliteShortcutStore(Path dataDirectory) {
        database = new LazyDatabase(dataDirectory.resolve("shortcuts.db"), FORMAT);
    }

    @Override
    public List<Saved> load() {
        return database.list(
                "SELECT shortcut, warrant, author, saved_at FROM shortcuts",
                row -> new Saved(
                        Shortcut.read(Json.readOwn(row.getString(1), JsonNode.class)),
                        Json.MAPPER.readValue(row.getString(2), Warrant.class),
                        row.getString(3),
                        Instant.parse(row.getString(4))));
    }

    @Override
    public void save(Saved saved) {
        database.update(
                "INSERT OR REPLACE INTO shortcuts VALUES (?, ?, ?, ?, ?)",
                saved.shortcut().name(),
                Json.MAPPER.writeValueAsString(saved.shortcut()),
                Json.MAPPER.writeValueAsString(saved.grant()),
                saved.author(),
                saved.savedAt().toString());
    }

    @Override
    public void delete(String name) {
        database.update("DELETE FROM shortcuts WHERE name = ?", name);
    }

    @Override
    public boolean claim(String name, LocalDate day) {
        return !database.change(
                        "INSERT OR IGNORE INTO ledger VALUES (?, ?, 'started') RETURNING day",
                        row -> row.getString(1),
                        name,
                        day.toString())
                .isEmpty();
    }

    @Override
    public void setOutcome(String name, LocalDate day, String outcome) {
        database.update("UPDATE ledger SET outcome = ? WHERE name = ? AND day = ?", outcome, name, day.toString());
    }

    @Override
    public Optional<Firing> lastFiring(String name) {
        return database.first(
                "SELECT day, outcome FROM ledger WHERE name = ? ORDER BY day DESC LIMIT 1",
                row -> new Firing(LocalDate.parse(row.getString(1)), row.getString(2)),
                name);
    }

    @Override
    public void close() {
        database.close();
    }
}
