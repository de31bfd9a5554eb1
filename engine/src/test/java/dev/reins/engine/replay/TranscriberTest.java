package dev.reins.engine.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.input.Key;
import dev.reins.engine.motion.Step;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.trace.Trace;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranscriberTest {
    private static final long MS = 1_000_000;

    private final Transcriber transcriber = new Transcriber(Settings.DEFAULTS);

    @Test
    void aHoldAndALookOfOneSequenceAreReplayedSideBySide() {
        key(Trace.Kind.PRESS, Key.KEY_W, 0);
        look(100, 300, 5);
        key(Trace.Kind.RELEASE, Key.KEY_W, 900);
        transcriber.endAt(1000 * MS);

        List<Passage> passages = transcriber.passages();
        assertThat(passages).extracting(Passage::startNanos).containsExactly(0L, 100 * MS);
        assertThat(passages.getFirst().script().steps())
                .containsExactly(new Step.Down(Key.KEY_W), new Step.Pause(900 * MS), new Step.Up(Key.KEY_W));
        assertThat(passages.getLast().script().steps())
                .containsExactly(
                        new Step.Look(125, 0, 100 * MS), new Step.Pause(4 * MS), new Step.Look(125, 0, 100 * MS));
    }

    @Test
    void aLongLookKeepsEveryCountInAboutOnePassageASecond() {
        look(0, 60_000, 7);
        transcriber.endAt(60_000 * MS);

        assertThat(transcriber.passages()).hasSize(60);
        assertThat(transcriber.passages().stream()
                        .mapToLong(passage -> passage.script().lookCounts())
                        .sum())
                .isEqualTo(7 * 15_000);
    }

    @Test
    void whatIsDownAtTheEndIsReleasedThereLastPressedFirst() {
        key(Trace.Kind.RELEASE, Key.KEY_Q, 0);
        key(Trace.Kind.PRESS, Key.SHIFT_LEFT, 10);
        key(Trace.Kind.PRESS, Key.KEY_A, 10);
        transcriber.endAt(50 * MS);

        assertThat(transcriber.passages().getFirst().script().steps())
                .containsExactly(
                        new Step.Down(Key.SHIFT_LEFT),
                        new Step.Down(Key.KEY_A),
                        new Step.Pause(40 * MS),
                        new Step.Up(Key.KEY_A),
                        new Step.Up(Key.SHIFT_LEFT));
    }

    @Test
    void aHoldPastTodaysLimitIsRefusedBeforeAnythingIsSent() {
        key(Trace.Kind.PRESS, Key.KEY_W, 0);

        assertThatThrownBy(() -> transcriber.endAt(31_000 * MS)).hasMessageContaining("max_hold_ms is 30000");
    }

    @Test
    void aLookAtTheLimitIsAdmittedAndAFasterOneIsNot() {
        look(0, 400, 80);
        transcriber.endAt(400 * MS);
        assertThat(transcriber.passages()).hasSize(1);

        look(1000, 1400, 100);
        assertThatThrownBy(() -> transcriber.endAt(1400 * MS)).hasMessageContaining("look_counts_per_second");
    }

    private void key(Trace.Kind kind, Key key, long millis) {
        transcriber.visit(kind, millis * MS, key.index(), 0, 1);
    }

    private void look(long fromMillis, long toMillis, int countsATick) {
        for (long millis = fromMillis; millis < toMillis; millis += 4) {
            transcriber.visit(Trace.Kind.MOVE_BY, millis * MS, countsATick, 0, 1);
        }
    }
}
