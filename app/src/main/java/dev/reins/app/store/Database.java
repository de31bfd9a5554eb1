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
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A private SQLite file in the current version of its format, for one thread at a time. A failure is a refusal. */
public final class Database implements AutoCloseable {
    private static final int BUSY_WAIT_MS = 5000;

    private final Path file;
    private final Connection connection;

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

    /** Migrates an older store, and refuses a newer one untouched. */
    public static Database open(Path file, Format format) {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(BUSY_WAIT_MS);
        config.setGetGeneratedKeys(false);
        Database database;
        try {
            // As a URI, so that a question mark in a folder's name starts no options.
            database = new Database(file, config.createConnection("jdbc:sqlite:" + file.toUri()));
        } catch (SQLException failure) {
            throw UserFiles.cannot("open", file, failure);
        }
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
        try (PreparedStatement statement = prepare(sql, values)) {
            statement.executeUpdate();
        } catch (SQLException failure) {
            throw UserFiles.cannot("write", file, failure);
        }
    }

    public <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... values) {
        try (PreparedStatement statement = prepare(sql, values);
                ResultSet rows = statement.executeQuery()) {
            List<T> read = new ArrayList<>();
            while (rows.next()) {
                read.add(reader.read(rows));
            }
            return read;
        } catch (SQLException failure) {
            throw UserFiles.cannot("read", file, failure);
        }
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

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw UserFiles.cannot("close", file, failure);
        }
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
        int version = first("PRAGMA user_version", row -> row.getInt(1)).orElseThrow();
        if (version > format.version()) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE,
                    file + " has format " + version + ", and this Reins reads up to " + format.version()
                            + ". It was left as it is: open it with a newer Reins.");
        }
        return version;
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }
}
