package dev.reins.app.console.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.timeline.model.Glance;
import dev.reins.app.console.timeline.model.LiveFeed;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverlayTest {
    @Test
    void aSpotInALetterboxedViewIsThePixelThatItShows() {
        Fit fit = Fit.of(1280, 720, 640, 500);

        assertThat(fit.contains(100, 69)).isFalse();
        assertThat(fit.pointAt(0, 70)).isEqualTo(new Point(0, 0));
        assertThat(fit.pointAt(900, 900)).isEqualTo(new Point(1279, 719));
        assertThat(fit.pointAt(fit.x(new Point(333, 77)), fit.y(new Point(333, 77))))
                .isEqualTo(new Point(333, 77));
    }

    @Test
    void aBoxDrawnBackwardsToTheEdgeStaysInsideTheWindow() {
        assertThat(Fit.of(800, 600, 400, 300).between(new Point(799, 599), new Point(400, 300)))
                .isEqualTo(new Region(0.5, 0.5, 0.5, 0.5));
    }

    @Test
    void thePathFadesToWhereThePointerRestsAndALookReplacesIt() {
        Rig rig = Rig.armed();
        LiveFeed feed = new LiveFeed(rig.engine);
        rig.finish(rig.input("move_pointer", "{'x':300,'y':200}"));
        long arrived = rig.time.nanos();
        rig.pass(5000);
        long rested = rig.time.nanos();
        rig.seat.capturePointer(true);
        rig.input("look", "{'dx':1000,'dy':0,'duration_ms':1000}");
        rig.pass(502);
        feed.drain();

        assertThat(Overlay.Motion.at(feed.timeline(), arrived).path())
                .hasSizeGreaterThan(5)
                .endsWith(new Point(300, 200));
        assertThat(Overlay.Motion.at(feed.timeline(), rested - 1).path()).containsExactly(new Point(300, 200));
        assertThat(Overlay.Motion.at(feed.timeline(), rig.time.nanos()))
                .isEqualTo(new Overlay.Motion(List.of(), new Glance(1000, 0)));
    }
}
