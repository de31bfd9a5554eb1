package dev.reins.app.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A database that is opened when it is first needed, and that a mere read never creates. */
final class LazyDatabase implements AutoCloseable {
    private final Path file;
    private final Format format;
    private @Nullable Database database;

    LazyDatabase(Path file, Format format) {
        this.file = file;
        this.format = format;
    }

    synchronized <T> List<T> list(String sql, Database.RowReader<T> reader, @Nullable Object... values) {
        return database == null && Files.notExists(file) ? List.of() : open().list(sql, reader, values);
    }

    <T> Optional<T> first(String sql, Database.RowReader<T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** For a change that has a {@code RETURNING} clause. */
    synchronized <T> List<T> change(String sql, Database.RowReader<T> reader, @Nullable Object... values) {
        return open().list(sql, reader, values);
    }

    synchronized void update(String sql, @Nullable Object... values) {
        open().update(sql, values);
    }

    @Override
    public synchronized void close() {
        if (database != null) {
            database.close();
        }
    }

    private Database open() {
        if (database == null) {
            database = Database.openOrCreate(file, format);
        }
        return database;
    }
}
