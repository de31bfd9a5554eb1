package dev.reins.app.store;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A private SQLite file in the current version of its format, for one thread at a time. A failure is a refusal. */
public final class Database implements AutoCloseable {
    private static final int BUSY_WAIT_MS = 5000;

    private final Path file;
    private final Connection connection;

    /** They close with the connection. The driver may close one that fails, so that one is prepared again. */
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    /** Reads the row that a result is on. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Database(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    public static Database openOrCreate(Path file, Format format) {
        try {
            UserFiles.touch(file);
        } catch (IOException failure) {
            throw UserFiles.cannot("create", file, failure);
        }
        return open(file, format);
    }

    /** Whether a later release wrote the file. */
    public static boolean isNewer(Path file, Format format) {
        try (Database database = connect(file)) {
            return database.version() > format.version();
        } catch (Refusal _) {
            return false;
        }
    }

    /** Migrates an older store, and refuses a newer one untouched. */
    public static Database open(Path file, Format format) {
        Database database = connect(file);
        try {
            database.bringTo(format);
            return database;
        } catch (Refusal refusal) {
            database.close();
            throw refusal;
        }
    }

    /** Runs statements that take no values. */
    public void run(String script) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        } catch (SQLException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
    }

    public void update(String sql, @Nullable Object... values) {
        try {
            prepare(sql, values).executeUpdate();
        } catch (SQLException failure) {
            prepared.remove(sql);
            throw UserFiles.cannot("write", file, failure);
        }
    }

    /** Holds one row at a time. The consumer may use the database, but not for this same query. */
    public <T> void each(String sql, RowReader<T> reader, Consumer<? super T> consumer, @Nullable Object... values) {
        try (ResultSet rows = prepare(sql, values).executeQuery()) {
            while (rows.next()) {
                consumer.accept(reader.read(rows));
            }
        } catch (SQLException failure) {
            prepared.remove(sql);
            throw UserFiles.cannot("read", file, failure);
        }
    }

    public <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... values) {
        List<T> rows = new ArrayList<>();
        each(sql, reader, rows::add, values);
        return rows;
    }

    public <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** Keeps all of the work's changes, or none. */
    public void inTransaction(Runnable work) {
        run("BEGIN IMMEDIATE");
        try {
            work.run();
            run("COMMIT");
        } catch (RuntimeException failure) {
            try {
                run("ROLLBACK");
            } catch (Refusal _) {
                // After a full disk SQLite has rolled back by itself.
            }
            throw failure;
        }
    }

    /** From now on, changes go to a log. It lets readers in, and needs no flush to the disk to outlive the process. */
    public void beginLog() {
        run(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 64; PRAGMA journal_size_limit = 262144");
    }

    /**
     * Makes it one plain file again, just before closing. Opening a store that has a log takes room on the disk, so on a
     * full one it could not even be read. With another reader in it, or no room for the log's pages, it stays as it is.
     */
    public void endLog() {
        try {
            run("PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY");
        } catch (Refusal _) {
            // The next reader tries again.
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw UserFiles.cannot("close", file, failure);
        }
    }

    private static Database connect(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(BUSY_WAIT_MS);
        config.setGetGeneratedKeys(false);
        try {
            // As a URI, so that a question mark in a folder's name starts no options.
            return new Database(file, config.createConnection("jdbc:sqlite:" + file.toUri()));
        } catch (SQLException failure) {
            throw UserFiles.cannot("open", file, failure);
        }
    }

    private int version() {
        return first("PRAGMA user_version", row -> row.getInt(1)).orElseThrow();
    }

    private void bringTo(Format format) {
        if (versionWithin(format) < format.version()) {
            inTransaction(() -> {
                // Asked again under the lock, since another process may have got here first.
                format.migrations().stream().skip(versionWithin(format)).forEach(this::run);
                run("PRAGMA user_version = " + format.version());
            });
        }
    }

    private int versionWithin(Format format) {
        int version = version();
        if (version > format.version()) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE,
                    file + " has format " + version + ", and this Reins reads up to " + format.version()
                            + ". It was left as it is: open it with a newer Reins.");
        }
        return version;
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }
}
