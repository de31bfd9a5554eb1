package dev.reins.app.store;

import dev.reins.engine.provider.notes.NoteStore;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The notebook of one instance. */
public final class SqliteNoteStore implements NoteStore, AutoCloseable {
    // The length has a column of its own, so that a listing reads no page's text.
    private static final Format FORMAT = new Format(
            List.of(
                    "CREATE TABLE pages (number INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL UNIQUE, length INTEGER NOT NULL, text TEXT NOT NULL)"));
    private static final String HEADINGS = "SELECT number, title, length FROM pages ";

    private final LazyDatabase database;

    public SqliteNoteStore(Path dataDirectory) {
        database = new LazyDatabase(dataDirectory.resolve("notes.db"), FORMAT);
    }

    @Override
    public List<Heading> headings() {
        return database.list(HEADINGS + "ORDER BY number", SqliteNoteStore::heading);
    }

    @Override
    public Optional<Heading> numbered(long number) {
        return database.first(HEADINGS + "WHERE number = ?", SqliteNoteStore::heading, number);
    }

    @Override
    public Optional<Heading> titled(String title) {
        return database.first(HEADINGS + "WHERE title = ?", SqliteNoteStore::heading, title);
    }

    @Override
    public String text(long number) {
        return database.list("SELECT text FROM pages WHERE number = ?", row -> row.getString(1), number)
                .getFirst();
    }

    @Override
    public Heading create(String title, String text) {
        return database.change(
                        "INSERT INTO pages (title, length, text) VALUES (?, ?, ?) RETURNING number, title, length",
                        SqliteNoteStore::heading,
                        title,
                        text.length(),
                        text)
                .getFirst();
    }

    @Override
    public void append(long number, String text) {
        database.update(
                "UPDATE pages SET text = text || ?, length = length + ? WHERE number = ?", text, text.length(), number);
    }

    @Override
    public void delete(long number) {
        database.update("DELETE FROM pages WHERE number = ?", number);
    }

    @Override
    public void close() {
        database.close();
    }

    private static Heading heading(ResultSet row) throws SQLException {
        return new Heading(row.getLong(1), row.getString(2), row.getInt(3));
    }
}
