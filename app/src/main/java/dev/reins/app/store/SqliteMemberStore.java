package dev.reins.app.store;

import dev.reins.engine.permission.Member;
import dev.reins.engine.permission.Role;
import dev.reins.engine.provider.members.MemberStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The members of one instance. SQLite is not loaded until there is one. */
public final class SqliteMemberStore implements MemberStore {
    private static final Format FORMAT =
            new Format(List.of("CREATE TABLE members (name TEXT PRIMARY KEY, role TEXT NOT NULL, token_hash TEXT)"));

    private final Path file;

    public SqliteMemberStore(Path dataDirectory) {
        file = dataDirectory.resolve("members.db");
    }

    @Override
    public List<Member> load() {
        if (Files.notExists(file)) {
            return List.of();
        }
        try (Database database = Database.open(file, FORMAT)) {
            return database.list(
                    "SELECT name, role, token_hash FROM members",
                    row -> new Member(row.getString(1), Role.valueOf(row.getString(2)), row.getString(3)));
        }
    }

    @Override
    public void save(Member member) {
        try (Database database = Database.openOrCreate(file, FORMAT)) {
            database.update(
                    "INSERT OR REPLACE INTO members VALUES (?, ?, ?)",
                    member.name(),
                    member.role().name(),
                    member.tokenHash());
        }
    }

    @Override
    public void delete(String name) {
        try (Database database = Database.open(file, FORMAT)) {
            database.update("DELETE FROM members WHERE name = ?", name);
        }
    }
}
