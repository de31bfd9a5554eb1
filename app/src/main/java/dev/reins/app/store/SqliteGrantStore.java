package dev.reins.app.store;

import dev.reins.engine.permission.Grant;
import dev.reins.engine.permission.GrantStore;
import dev.reins.engine.settings.Capability;
import java.nio.file.Path;
import java.util.List;

/** The lasting grants of one instance. SQLite is not loaded until there is one. */
public final class SqliteGrantStore implements GrantStore, AutoCloseable {
    private static final Format FORMAT = new Format(List.of("""
            CREATE TABLE grants (
                agent TEXT NOT NULL, executable TEXT NOT NULL, capability TEXT NOT NULL, scope TEXT NOT NULL,
                PRIMARY KEY (agent, executable, capability))
            """));

    private final LazyDatabase database;

    public SqliteGrantStore(Path dataDirectory) {
        database = new LazyDatabase(dataDirectory.resolve("grants.db"), FORMAT);
    }

    @Override
    public List<Grant> load() {
        return database.list(
                "SELECT agent, executable, capability, scope FROM grants ORDER BY rowid",
                row -> new Grant(
                        row.getString(1),
                        row.getString(2),
                        Capability.valueOf(row.getString(3)),
                        Grant.Scope.valueOf(row.getString(4))));
    }

    @Override
    public void save(Grant grant) {
        change("INSERT OR REPLACE INTO grants VALUES (?, ?, ?, ?)", grant);
    }

    @Override
    public void delete(Grant grant) {
        change("DELETE FROM grants WHERE agent = ? AND executable = ? AND capability = ? AND scope = ?", grant);
    }

    @Override
    public void close() {
        database.close();
    }

    private void change(String sql, Grant grant) {
        database.update(
                sql,
                grant.agent(),
                grant.executable(),
                grant.capability().name(),
                grant.scope().name());
    }
}
