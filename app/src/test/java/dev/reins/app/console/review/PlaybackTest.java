package dev.reins.app.console.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.console.timeline.model.Timeline;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private static final long SECOND = 1_000_000_000;

    private final Navigator navigator = Navigator.recorded(new Timeline(0, Timeline.Room.RECORDING), 60 * SECOND);
    private final Playback playback = new Playback(navigator);

    @Test
    void itMovesWithTheClockAtItsSpeedAndOnlyWhilePlaying() {
        playback.advance(100 * SECOND);
        playback.speed().set(4);
        navigator.following().set(true);

        playback.advance(200 * SECOND);
        playback.advance(202 * SECOND);

        assertThat(navigator.playhead().get()).isEqualTo(8 * SECOND);
    }

    @Test
    void itStopsAtTheEndAndThenStartsOver() {
        navigator.following().set(true);
        playback.advance(0);
        playback.advance(90 * SECOND);
        assertThat(navigator.playhead().get()).isEqualTo(60 * SECOND);
        assertThat(navigator.following().get()).isFalse();

        navigator.following().set(true);

        assertThat(navigator.playhead().get()).isZero();
    }

    @Test
    void theViewTurnsItsPageWithThePlayhead() {
        navigator.fit(new Stretch(0, 2 * SECOND));
        navigator.following().set(true);

        playback.advance(0);
        playback.advance(30 * SECOND);

        assertThat(30 * SECOND)
                .isBetween(navigator.view().fromNanos(), navigator.view().toNanos());
        assertThat(navigator.following().get()).isTrue();
    }
}
