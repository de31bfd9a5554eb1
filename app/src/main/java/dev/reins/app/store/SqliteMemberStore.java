package dev.reins.app.store;

import dev.reins.engine.permission.Member;
import dev.reins.engine.permission.Role;
import dev.reins.engine.provider.members.MemberStore;
import java.nio.file.Path;
import java.util.List;

/** The members of one instance. */
public final class SqliteMemberStore implements MemberStore, AutoCloseable {
    private static final Format FORMAT =
            new Format(List.of("CREATE TABLE members (name TEXT PRIMARY KEY, role TEXT NOT NULL, token_hash TEXT)"));

    private final LazyDatabase database;

    public SqliteMemberStore(Path dataDirectory) {
        database = new LazyDatabase(dataDirectory.resolve("members.db"), FORMAT);
    }

    @Override
    public List<Member> load() {
        return database.list(
                "SELECT name, role, token_hash FROM members",
                row -> new Member(row.getString(1), Role.valueOf(row.getString(2)), row.getString(3)));
    }

    @Override
    public void save(Member member) {
        database.update(
                "INSERT OR REPLACE INTO members VALUES (?, ?, ?)",
                member.name(),
                member.role().name(),
                member.tokenHash());
    }

    @Override
    public void delete(String name) {
        database.update("DELETE FROM members WHERE name = ?", name);
    }

    @Override
    public void close() {
        database.close();
    }
}
