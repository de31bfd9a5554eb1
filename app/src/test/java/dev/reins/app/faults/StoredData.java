package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Summary;
import dev.reins.app.store.SqliteNoteStore;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Opens an instance's data from outside its core. */
record StoredData(Path directory) {
    private static final int RECORDINGS_KEPT = 3;

    /** Every database is sound, every recording reads to its end, and the notebook has the line that it last took. */
    void assertOpens(String lastLine) {
        Recordings recordings = new Recordings(directory);
        for (Summary summary : recordings.list()) {
            assertThat(summary.status())
                    .as("recording %s: %s", summary.id(), summary.problem())
                    .isNotEqualTo(Summary.Status.UNREADABLE);
            try (Recording recording = recordings.open(summary.id())) {
                recording.happenings(0, Long.MAX_VALUE, _ -> {});
                recording.trace(0, Long.MAX_VALUE, (_, _, _, _, _) -> {});
                recording.frames(0, Long.MAX_VALUE, _ -> {});
            }
            assertSound(directory.resolve("recordings").resolve(summary.id()).resolve("recording.db"));
        }
        assertSound(directory.resolve("notes.db"));
        try (SqliteNoteStore notes = new SqliteNoteStore(directory)) {
            assertThat(notes.text(notes.titled(Judge.PAGE).orElseThrow().number()))
                    .as("the notebook")
                    .endsWith(lastLine);
        }
    }

    /** Keeps a long run from filling its own disk, and its checks from growing. */
    void deleteOldRecordings() {
        Recordings recordings = new Recordings(directory);
        recordings.list().stream()
                .skip(RECORDINGS_KEPT)
                .filter(summary -> summary.status() != Summary.Status.RECORDING)
                .forEach(summary -> recordings.delete(summary.id()));
    }

    private static void assertSound(Path file) {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = database.createStatement();
                ResultSet verdict = statement.executeQuery("PRAGMA integrity_check")) {
            assertThat(verdict.getString(1)).as("SQLite's check of %s", file).isEqualTo("ok");
        } catch (SQLException failure) {
            throw new AssertionError("SQLite's check of " + file + " failed", failure);
        }
    }
}
