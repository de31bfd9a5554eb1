package dev.reins.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.permission.Grant;
import dev.reins.engine.settings.Capability;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private static final String CREATE = "CREATE TABLE notes (text TEXT)";
    private static final Format FIRST = new Format(List.of(CREATE));
    private static final Format SECOND = new Format(List.of(CREATE, "ALTER TABLE notes ADD stars INTEGER DEFAULT 3"));

    @TempDir
    Path folder;

    @Test
    void anOlderStoreIsMigratedWithItsRows() {
        Path file = folder.resolve("what? 100%/notes.db");
        try (Database old = Database.openOrCreate(file, FIRST)) {
            old.update("INSERT INTO notes VALUES (?)", "kept");
        }
        try (Database current = Database.open(file, SECOND)) {
            assertThat(current.list("SELECT text || stars FROM notes", row -> row.getString(1)))
                    .containsExactly("kept3");
        }
    }

    @Test
    void aNewerStoreAndOneWhoseMigrationFailsAreLeftUntouched() throws IOException {
        Path file = folder.resolve("notes.db");
        Database.openOrCreate(file, SECOND).close();
        byte[] before = Files.readAllBytes(file);
        Format failing = new Format(List.of("", "", "DROP TABLE notes; NONSENSE"));

        assertThatThrownBy(() -> Database.open(file, FIRST))
                .hasMessageContaining("has format 2, and this Reins reads up to 1");
        assertThatThrownBy(() -> Database.open(file, failing)).hasMessageContaining("NONSENSE");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void grantsOutliveTheProcessInAPrivateFile() throws IOException {
        Path data = folder.resolve("data");
        Grant allowed = new Grant("o'brien", "/bin/agent", Capability.INPUT, Grant.Scope.ALWAYS);
        Grant denied = new Grant("o'brien", "/bin/agent", Capability.INPUT, Grant.Scope.NEVER);
        SqliteGrantStore store = new SqliteGrantStore(data);
        assertThat(store.load()).isEmpty();

        store.save(allowed);
        store.save(denied);
        store.delete(allowed);
        assertThat(new SqliteGrantStore(data).load()).containsExactly(denied);
        assertThat(Files.getPosixFilePermissions(data.resolve("grants.db")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));

        store.delete(denied);
        assertThat(store.load()).isEmpty();
    }
}
