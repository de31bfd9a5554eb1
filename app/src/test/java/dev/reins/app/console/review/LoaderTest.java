package dev.reins.app.console.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.held.Hold;
import dev.reins.app.console.timeline.model.CallRecord;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.app.recording.Recording;
import dev.reins.app.recording.Recordings;
import dev.reins.app.recording.Synthetic;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
    @TempDir
    Path data;

    @Test
    void aRecordingOfSeveralSlicesArrivesWholeAndAgreesWithTheStoreOnWhatWasHeld() throws IOException {
        Recordings recordings = new Recordings(data);
        Timeline timeline = new Timeline(0, Timeline.Room.RECORDING);
        String id = Synthetic.record(recordings, Instant.EPOCH, 35, new byte[1]);
        try (Recording recording = recordings.open(id);
                Loader loader = new Loader(recording.endNanos())) {
            loader.read(() -> recordings.open(id));
            Eventually.holds("all is in", () -> loader.fill(timeline) == 1);
            assertThat(loader.isLoading()).isFalse();

            assertThat(timeline.lateness().size()).isEqualTo(35 * 4 * 62);
            assertThat(timeline.story().calls())
                    .filteredOn(call -> call.outcome() == CallRecord.Outcome.SUCCEEDED)
                    .hasSize(35 * 4);
            for (long nanos = 0; nanos < recording.endNanos(); nanos += 470_000_000) {
                assertThat(Hold.at(timeline, nanos)).extracting(Hold::input).isEqualTo(recording.heldAt(nanos));
            }
        }
    }
}
