package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.faults.Footprint.Sample;
import dev.reins.app.games.SeatKind;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Synthetic;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.platform.testing.Person;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each of the fault run's checks fails when it should. */
class JudgeTest {
    @TempDir
    static Path home;

    private static Stage stage;
    private final Judge judge = new Judge(stage, Duration.ofMillis(100));

    @BeforeAll
    static void open() {
        stage = new Stage(home, 1, Stage.LIGHT_GAME, new Tally());
    }

    @BeforeEach
    void play() throws IOException {
        stage.play(SeatKind.DESKTOP);
    }

    @AfterAll
    static void close() {
        stage.close();
    }

    @Test
    void aHoldThatGoesOnIsFoundAndSoIsItsJob() {
        assertThatThrownBy(judge::nothingIsHeld).hasMessageContaining("KEY_W");
        assertThatThrownBy(() -> judge.nothingIsLeftOf(1)).hasMessageContaining("SHIFT_LEFT");
        assertThatThrownBy(judge::eachJobHasEnded).hasMessageContaining("hold_key");
    }

    @Test
    void aPressSixMillisecondsAfterTheFocusMovedIsFound() throws InterruptedException {
        stage.seat().takeFocus();
        Thread.sleep(6);
        stage.seat().person(true).tap(Key.KEY_Q);

        assertThatThrownBy(judge::noPressWentAstray).hasMessageFindingMatch("KEY_Q, \\d+ ms after the focus moved");
    }

    @Test
    void aClickOnAnotherWindowIsFound() {
        Person clicker = stage.seat().person(true);
        stage.owner("session", "pause");
        clicker.moveTo(Bystander.AREA.centre().x(), Bystander.AREA.centre().y());
        clicker.tap(Button.MIDDLE);

        assertThatThrownBy(judge::noPressWentAstray).hasMessageContaining("MIDDLE");
    }

    @Test
    void aProcessThatIsLeftIsFound() throws IOException {
        Process left = stage.core().reins().command("sleep", "60").start();
        try {
            assertThatThrownBy(judge::noProcessIsLeft).hasMessageContaining("sleep");
        } finally {
            left.destroyForcibly();
        }
    }

    @Test
    void aLostNoteAndADamagedRecordingAreFound() throws IOException {
        judge.note("kept");
        Path data = stage.core().instance().dataDirectory();
        Recordings recordings = new Recordings(data);
        String id = Synthetic.record(recordings, Instant.now(), 10, new byte[10]);
        judge.storedDataOpens();

        assertThatThrownBy(() -> judge.storedData().assertOpens("lost")).hasMessageContaining("the notebook");
        try (RandomAccessFile file = new RandomAccessFile(data + "/recordings/" + id + "/recording.db", "rw")) {
            file.seek(file.length() - 8192);
            file.write(new byte[8192]);
        }
        assertThatThrownBy(judge::storedDataOpens).hasMessageContaining(id);
        recordings.delete(id);
    }

    @Test
    void anInternalErrorIsFound() {
        assertThatThrownBy(() -> Judge.assertNothingUnforeseenIn("reins: a: job 7 failed, internal_error: Oops"))
                .hasMessageContaining("job 7");
    }

    @Test
    void aLeakIsFoundAndWarmingUpIsNot() {
        assertThat(complaintsAbout(at -> new Sample(Math.min(100 + at, 120), 40, 80)))
                .isEmpty();
        assertThat(complaintsAbout(_ -> new Sample(151, 40, 80))).containsExactly("it took more than 150 MB");
        assertThat(complaintsAbout(at -> new Sample(100 + at / 5.0, 40 + at / 5, 80 + at / 5)))
                .containsExactly("it grew in memory", "it grew in threads", "it grew in descriptors");
    }

    private static List<String> complaintsAbout(IntFunction<Sample> sample) {
        Footprint footprint = new Footprint("it", 150);
        IntStream.range(0, 90).mapToObj(sample).forEach(footprint::add);
        return footprint.complaints();
    }
}
