package dev.reins.app.console.review;

import dev.reins.app.console.timeline.model.Navigator;
import java.util.OptionalLong;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Moves a recording's playhead with the clock, while its navigator follows. */
final class Playback {
    private final Navigator navigator;
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private OptionalLong lastNanos = OptionalLong.empty();

    Playback(Navigator navigator) {
        this.navigator = navigator;
        navigator.following().subscribe((_, playing) -> {
            lastNanos = OptionalLong.empty();
            if (playing && navigator.playhead().get() >= navigator.edgeNanos()) {
                navigator.seek(navigator.timeline().originNanos());
            }
        });
    }

    DoubleProperty speed() {
        return speed;
    }

    void advance(long nowNanos) {
        if (navigator.following().get()) {
            long passed = nowNanos - lastNanos.orElse(nowNanos);
            lastNanos = OptionalLong.of(nowNanos);
            navigator.seek(navigator.playhead().get() + Math.round((double) passed * speed.get()));
            navigator.keepInView(navigator.playhead().get());
            if (navigator.playhead().get() >= navigator.edgeNanos()) {
                navigator.following().set(false);
            }
        }
    }
}
