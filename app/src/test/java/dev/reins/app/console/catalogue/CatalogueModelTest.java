package dev.reins.app.console.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Threads;
import dev.reins.engine.action.Row;
import dev.reins.engine.testing.Rig;
import org.junit.jupiter.api.Test;

class CatalogueModelTest {
    private final Rig rig = Rig.armed();
    private final Pulse pulse = new Pulse(Snapshot.of(rig.engine));
    private final CatalogueModel model =
            new CatalogueModel(rig.engine.catalogue(), pulse, new Threads(Runnable::run, Runnable::run), new Notices());

    @Test
    void aSearchPutsItsBestRowFirst() {
        model.query.set("hold key");
        assertThat(model.groups().getFirst().title()).isEqualTo("Input");
        assertThat(model.groups().getFirst().rows().getFirst().id()).isEqualTo("hold_key");
    }

    @Test
    void viewedAsAnAgentItLacksWhatTheAgentLacksAndCountsAsNoVisit() {
        assertThat(model.rows()).extracting(Row::id).contains("resume", "type_text");
        model.viewer.set(Rig.ANN);
        assertThat(model.rows())
                .extracting(Row::id)
                .contains("panic", "hold_key")
                .doesNotContain("resume", "type_text");
        assertThat(rig.engine.roster().all()).isEmpty();
    }

    @Test
    void availabilityFollowsTheSession() {
        model.viewer.set(Rig.ANN);
        model.query.set("hold_key");
        assertThat(CatalogueModel.obstacleOf(model.rows().getFirst())).isEmpty();
        rig.session("pause");
        pulse.beat(Snapshot.of(rig.engine));
        assertThat(CatalogueModel.obstacleOf(model.rows().getFirst())).contains("paused");
    }

    @Test
    void aPastedEssayIsCutAndNotRefused() {
        model.query.set("word ".repeat(1000));
        assertThat(model.isCurrent()).isTrue();
    }
}
