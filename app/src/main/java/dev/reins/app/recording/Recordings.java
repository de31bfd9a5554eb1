package dev.reins.app.recording;

import dev.reins.app.store.Database;
import dev.reins.app.store.UserFiles;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** One instance's recordings. Any thread or process may use them, whether or not an engine runs. */
public final class Recordings {
    private static final DateTimeFormatter ID = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);
    private static final Pattern IS_ID = Pattern.compile("\\d{8}-\\d{6}(-\\d+)?");
    private static final long SPARE_BYTES = 64L << 20;

    private final Path root;

    public Recordings(Path dataDirectory) {
        root = dataDirectory.resolve("recordings");
    }

    /** The newest first. One that cannot be read is listed with the reason. */
    public List<Summary> list() {
        return folders().reversed().stream()
                .filter(folder -> Files.exists(folder.database()))
                .map(Recordings::summaryOf)
                .toList();
    }

    public Recording open(String id) {
        return Recording.open(named(id));
    }

    public Summary setPinned(String id, boolean pinned) {
        named(id).setPinned(pinned);
        return summaryOf(named(id));
    }

    public void delete(String id) {
        RecordingFolder folder = named(id);
        if (folder.isBeingWritten()) {
            throw new Refusal(Code.BUSY, id + " is still being recorded. Disarm the session first.");
        }
        if (isNewer(folder)) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE, folder.path() + " is from a newer Reins. Delete it with that one.");
        }
        folder.delete();
    }

    /** Makes the folder of a new recording, named by the local time. */
    RecordingFolder create(Instant started) throws IOException {
        String time = ID.format(started.atZone(ZoneId.systemDefault()));
        Path path = root.resolve(time);
        for (int count = 2; Files.exists(path); count++) {
            path = root.resolve(time + "-" + count);
        }
        UserFiles.createFolder(path);
        return new RecordingFolder(path);
    }

    /** Deletes what is past its time, then the oldest until the rest fit. Returns the size of the unpinned that remain. */
    long sweep(Instant keptSince, long roomBytes) {
        List<RecordingFolder> unpinned =
                folders().stream().filter(folder -> !folder.isPinned()).toList();
        long used = unpinned.stream().mapToLong(RecordingFolder::bytes).sum();
        for (RecordingFolder folder : unpinned) {
            if ((used > roomBytes || folder.lastWritten().isBefore(keptSince))
                    && !folder.isBeingWritten()
                    && !isNewer(folder)) {
                used -= folder.bytes();
                folder.delete();
            }
        }
        return used;
    }

    /** Recording stops short of the last byte, which the game's saves and the grants may need. */
    void requireSpace() throws IOException {
        UserFiles.createFolder(root);
        // A FileStore would read the whole table of mounts at each write.
        File disk = root.toFile();
        if (disk.getUsableSpace() < Math.min(SPARE_BYTES, disk.getTotalSpace() / 20)) {
            throw new IOException("the disk is full");
        }
    }

    Path root() {
        return root;
    }

    /** The oldest first. Nothing else in the folder is ever touched. */
    private List<RecordingFolder> folders() {
        return RecordingFolder.entriesOf(root).stream()
                .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                .map(RecordingFolder::new)
                .filter(folder -> IS_ID.matcher(folder.id()).matches())
                .map(folder -> Map.entry(folder, folder.lastWritten()))
                .sorted(Map.Entry.<RecordingFolder, Instant>comparingByValue()
                        .thenComparing(entry -> entry.getKey().id()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private RecordingFolder named(String id) {
        if (!IS_ID.matcher(id).matches() || !Files.isDirectory(root.resolve(id), LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "There is no recording " + Excerpt.of(id) + ". List the recordings to see their ids.");
        }
        return new RecordingFolder(root.resolve(id));
    }

    private static boolean isNewer(RecordingFolder folder) {
        return Database.isNewer(folder.database(), RecordingFormat.FORMAT);
    }

    private static Summary summaryOf(RecordingFolder folder) {
        try (Recording recording = Recording.open(folder)) {
            return recording.summary();
        } catch (Refusal unreadable) {
            return new Summary(
                    folder.id(),
                    "",
                    "",
                    folder.lastWritten(),
                    0,
                    folder.bytes(),
                    folder.isPinned(),
                    false,
                    Summary.Status.UNREADABLE,
                    unreadable.getMessage(),
                    Summary.Dropped.NONE);
        }
    }
}
