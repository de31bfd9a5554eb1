package dev.reins.app.recording;

import static dev.reins.app.recording.Synthetic.SECOND;
import static dev.reins.app.recording.Synthetic.TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.store.Database;
import dev.reins.app.store.config.RecordingLimits;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
    private static final byte[] SMALL = new byte[10];
    private static final byte[] LARGE = new byte[100_000];
    private static final RecordingLimits ONE_MIB = new RecordingLimits(1, 7, 1);

    private final Instant now = Instant.now();
    private final List<String> reports = new ArrayList<>();

    @TempDir
    Path data;

    private Recordings recordings;

    @BeforeEach
    void open() {
        recordings = new Recordings(data);
    }

    @Test
    void aSeekFindsWhatWasHeldAndSeenAndTheNearestRefusals() throws IOException {
        try (Recording recording = recordings.open(Synthetic.record(recordings, now, 30, SMALL))) {
            long holdOfA = 12 * SECOND + SECOND / 4;
            assertThat(recording.heldAt(holdOfA - 1)).isEmpty();
            assertThat(recording.heldAt(holdOfA)).containsExactly(Key.KEY_A);
            assertThat(recording.heldAt(holdOfA + 50 * TICK - 1)).containsExactly(Key.KEY_A);
            assertThat(recording.heldAt(holdOfA + 50 * TICK)).isEmpty();
            assertThat(recording.frameAt(holdOfA)).map(RecordedFrame::nanos).contains(12 * SECOND);
            assertThat(recording.previous(Landmark.REFUSAL, holdOfA)).contains(9_990_000_000L);
            assertThat(recording.next(Landmark.REFUSAL, holdOfA)).contains(19_990_000_000L);
            assertThat(recording.next(Landmark.PAUSE, 0)).isEmpty();
            assertThat(recording.summary().durationMs()).isEqualTo(30_000);
        }
    }

    @Test
    void theTraceReadsBackExactlyHoweverItIsCutUp() throws IOException {
        List<TraceEntry> written = List.of(
                new TraceEntry(Trace.Kind.PRESS, 5, Button.FORWARD.index(), 0, Long.MAX_VALUE),
                new TraceEntry(Trace.Kind.MOVE_BY, 9, Integer.MIN_VALUE, Integer.MAX_VALUE, 0),
                new TraceEntry(Trace.Kind.SCROLL, 9, 0, -1, 7),
                new TraceEntry(Trace.Kind.MOVE_TO, 20_000 * SECOND, 127, 128, 7));
        RecordingWriter writer = RecordingWriter.begin(recordings, Synthetic.start(now));
        for (List<TraceEntry> part : List.of(written.subList(0, 2), written.subList(2, 4))) {
            Batch batch = new Batch();
            part.forEach(batch::add);
            writer.append(batch, 0);
        }

        try (Recording growing = recordings.open(writer.id())) {
            List<TraceEntry> read = new ArrayList<>();
            growing.trace(0, 9, TraceEntry.handedTo(read::add));
            growing.trace(9, growing.endNanos(), TraceEntry.handedTo(read::add));
            assertThat(read).isEqualTo(written);
            assertThat(growing.heldAt(SECOND)).containsExactly(Button.FORWARD);
            assertThat(growing.summary().status()).isEqualTo(Summary.Status.RECORDING);
            assertThatThrownBy(() -> recordings.delete(writer.id())).hasMessageContaining("still being recorded");
        } finally {
            writer.end(null);
        }
    }

    @Test
    void keysKeepTheirNamesWhenAReleaseNumbersThemDifferently() throws IOException {
        String id = Synthetic.record(recordings, now, 1, SMALL);
        alter(id, "UPDATE recording SET inputs = replace(inputs, 'KeyW', 'F5')");

        try (Recording recording = recordings.open(id)) {
            assertThat(recording.heldAt(TICK)).containsExactly(Key.F5);
        }
    }

    @Test
    void aNewerRecordingIsRefusedUntouchedAndADamagedOneHidesNoOther() throws IOException {
        String newer = Synthetic.record(recordings, now.minus(Duration.ofDays(30)), 1, SMALL);
        String damaged = Synthetic.record(recordings, now.minusSeconds(60), 1, SMALL);
        Synthetic.record(recordings, now, 1, SMALL);
        alter(newer, "PRAGMA user_version = 99");
        Files.writeString(fileOf(damaged), "Not a database at all.");
        byte[] before = Files.readAllBytes(fileOf(newer));

        Take.sweep(recordings, RecordingLimits.DEFAULTS, now);
        assertThat(recordings.list())
                .extracting(Summary::status)
                .containsExactly(Summary.Status.COMPLETE, Summary.Status.UNREADABLE, Summary.Status.UNREADABLE);
        assertThatThrownBy(() -> recordings.open(newer)).hasMessageContaining("format 99");
        assertThatThrownBy(() -> recordings.delete(newer)).hasMessageContaining("newer Reins");
        assertThat(fileOf(newer)).hasBinaryContent(before);

        recordings.delete(damaged);
        assertThat(recordings.list()).hasSize(2);
    }

    @Test
    void aRecordingThatEndedUnderAReaderNeedsNoRoomToBeReadAgain() throws IOException {
        RecordingWriter writer = RecordingWriter.begin(recordings, Synthetic.start(now));
        writer.append(Synthetic.quarter(0, SMALL), SECOND);
        try (Recording _ = recordings.open(writer.id())) {
            writer.end(null);
        }

        try (Recording recording = recordings.open(writer.id())) {
            assertThat(recording.summary().status()).isEqualTo(Summary.Status.COMPLETE);
            assertThat(fileOf(writer.id()).getParent()).isDirectoryNotContaining("glob:**.db-*");
        }
    }

    @Test
    void retentionTakesOnlyWhatIsPastItsTimeAndNotPinned() throws IOException {
        Instant weekAgo = now.minus(Duration.ofDays(7));
        String pinned = Synthetic.record(recordings, weekAgo.minusSeconds(120), 1, SMALL);
        Synthetic.record(recordings, weekAgo.minusSeconds(60), 1, SMALL);
        String recent = Synthetic.record(recordings, weekAgo.plusSeconds(60), 1, SMALL);
        recordings.setPinned(pinned, true);

        Take.sweep(recordings, RecordingLimits.DEFAULTS, now);

        assertThat(recordings.list()).extracting(Summary::id).containsExactly(recent, pinned);
    }

    @Test
    void aFolderLeftInAnExpiredRecordingIsKeptAndStopsNoNewOne() throws IOException {
        String expired = Synthetic.record(recordings, now.minus(Duration.ofDays(8)), 1, SMALL);
        Path stills = Files.createDirectory(fileOf(expired).resolveSibling("stills"));
        Path own = Files.writeString(stills.resolve("best.txt"), "Mine");

        Take take = new Take(recordings, RecordingLimits.DEFAULTS, Synthetic.start(now), reports::add);
        take.write(Synthetic.quarter(0, SMALL), SECOND);
        take.end();

        assertThat(reports).isEmpty();
        assertThat(recordings.list()).extracting(Summary::id).hasSize(1).doesNotContain(expired);
        assertThat(own).hasContent("Mine");
    }

    @Test
    void aCallWithTheDeepestArgumentsReadsBack() throws IOException {
        String deepest = "{\"a\":".repeat(Json.MAX_DEPTH) + 1 + "}".repeat(Json.MAX_DEPTH);
        Journal.Entry call = new Journal.Entry(
                0, new Happening.Invoked("a", 1, "app-actions", "reply", null, Json.MAPPER.readTree(deepest)));
        RecordingWriter writer = RecordingWriter.begin(recordings, Synthetic.start(now));
        Batch batch = new Batch();
        batch.add(call);
        writer.append(batch, SECOND);
        writer.end(null);

        try (Recording recording = recordings.open(writer.id())) {
            List<Journal.Entry> read = new ArrayList<>();
            recording.happenings(0, SECOND, read::add);
            assertThat(read).containsExactly(call);
        }
    }

    @Test
    void theQuotaTakesTheOldestFirstAndPinsDoNotCount() throws IOException {
        String pinned = Synthetic.record(recordings, now.minusSeconds(400), 20, LARGE);
        Synthetic.record(recordings, now.minusSeconds(300), 3, LARGE);
        String second = Synthetic.record(recordings, now.minusSeconds(200), 3, LARGE);
        String third = Synthetic.record(recordings, now.minusSeconds(100), 3, LARGE);
        recordings.setPinned(pinned, true);

        Take.sweep(recordings, ONE_MIB, now);

        assertThat(recordings.list()).extracting(Summary::id).containsExactly(third, second, pinned);
    }

    @Test
    void aSessionThatOutgrowsTheQuotaKeepsItsSafetyEventsAndCountsTheRest() {
        Take take = new Take(recordings, ONE_MIB, Synthetic.start(now), reports::add);
        for (int quarter = 0; quarter < 1200; quarter++) {
            take.write(Synthetic.quarter(quarter, LARGE), quarter * SECOND / 4);
        }
        Batch last = new Batch();
        last.add(new Journal.Entry(300 * SECOND, new Happening.SessionChanged("halted", "panic")));
        take.write(last, 300 * SECOND);
        take.end();

        Summary summary = recordings.list().getFirst();
        try (Recording recording = recordings.open(summary.id())) {
            List<RecordedFrame> frames = new ArrayList<>();
            List<Journal.Entry> happenings = new ArrayList<>();
            recording.frames(0, recording.endNanos(), frames::add);
            recording.happenings(0, recording.endNanos(), happenings::add);
            assertThat(frames.size() + summary.dropped().frames()).isEqualTo(300);
            assertThat(happenings.size() + summary.dropped().happenings()).isEqualTo(2 * 1200 + 30 + 1);
            assertThat(summary.dropped().input()).isPositive();
            assertThat(recording.next(Landmark.PAUSE, 0)).contains(300 * SECOND);
        }
        assertThat(summary.bytes()).isLessThan(ONE_MIB.quotaBytes() + LARGE.length);
        assertThat(reports).singleElement().asString().contains("quota of 1 MiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plan", "done", "abort", "app", "shortcut"})
    void noticesThatAnAgentMakesAtWillAreBoundedLikeItsCalls(String topic) {
        Inbox inbox = new Inbox();
        Journal.Entry notice = new Journal.Entry(0, new Happening.Notice("a", topic, "Again."));

        Collections.nCopies(40_000, notice).forEach(entry -> inbox.add(entry, SessionView.IDLE));

        assertThat(inbox.take().happenings()).hasSize(32_768);
    }

    @Test
    void aFloodIsCountedAndPushesOutNoSafetyEvent() {
        Inbox inbox = new Inbox();
        Journal.Entry refusal =
                new Journal.Entry(0, new Happening.Refused("a", null, "input", "x", Code.UNKNOWN_ACTION, "No."));
        Journal.Entry panic = new Journal.Entry(1, new Happening.SessionChanged("halted", "panic"));
        Collections.nCopies(100_000, refusal).forEach(entry -> inbox.add(entry, SessionView.IDLE));
        inbox.add(panic, SessionView.IDLE);

        Inbox.Contents contents = inbox.take();
        assertThat(contents.happenings().getLast().entry()).isEqualTo(panic);
        assertThat(contents.dropped().happenings())
                .isPositive()
                .isEqualTo(100_001 - contents.happenings().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", "../recordings", "", "20270101-000000"})
    void noIdLeadsToAnythingButARecording(String id) throws IOException {
        Synthetic.record(recordings, now, 1, SMALL);

        assertThatThrownBy(() -> recordings.delete(id)).hasMessageContaining("There is no recording");
    }

    private void alter(String id, String sql) {
        try (Database database = Database.open(fileOf(id), RecordingFormat.FORMAT)) {
            database.run(sql);
        }
    }

    private Path fileOf(String id) {
        return new RecordingFolder(recordings.root().resolve(id)).database();
    }
}
