package dev.reins.app.console.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Snapshot;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.testing.Rig;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class ShellModelsTest {
    private final Rig rig = Rig.armed();

    private Optional<Banner> banner() {
        return Banner.of(Snapshot.of(rig.engine), Safety.DEFAULTS);
    }

    @Test
    void anArmedSessionHasNoBannerAndADryRunNeverSaysArmed() {
        assertThat(banner()).isEmpty();
        assertThat(Standing.of(rig.view()).word()).isEqualTo("ARMED");
        rig.start(Rig.OWNER, "session", "dry_run", "{'enabled':true}");
        assertThat(Standing.of(rig.view()).word()).isEqualTo("DRY RUN");
    }

    @Test
    void aPauseNamesTheResumeKeysAndAHaltDoesNot() {
        rig.session("pause");
        assertThat(banner().orElseThrow().advice()).isEqualTo("Ctrl+Shift+Enter also resumes.");
        rig.session("panic");
        assertThat(banner().orElseThrow().title()).isEqualTo("Halted: someone called a panic.");
        assertThat(banner().orElseThrow().advice()).doesNotContain("Enter");
    }

    @Test
    void anAbortQuotesTheAgent() {
        rig.input("abort", "{'reason':'stuck on a wall'}");
        assertThat(banner().orElseThrow().advice()).contains("ann", "stuck on a wall");
    }

    @Test
    void theTickRateIgnoresRestsAndItsP99SeesTheRareLateTick() {
        TickMeter meter = new TickMeter();
        assertThat(meter.reading()).isEmpty();
        for (int i = 0; i < 100; i++) {
            meter.add(i * 4_000_000L + (i < 50 ? 0 : 9_000_000_000L), i % 50 == 7 ? 3_000_000 : 100_000);
        }
        assertThat(meter.reading()).contains(new TickMeter.Reading(250, 3.0));
    }

    @Test
    void aWindowFromAScreenThatIsGoneComesBackOnThisOne() {
        assertThat(Placement.fitted(new Rectangle2D(3000, 200, 1600, 600), new Rectangle2D(0, 30, 1280, 690)))
                .isEqualTo(new Rectangle2D(0, 120, 1280, 600));
    }
}
