package dev.reins.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Rig;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EventsTest {
    private final Rig rig = Rig.armed();
    private final Events events = rig.engine.events();

    @Test
    void agentSeesItsOwnJobsAndRefusalsAndTheSessionAndNothingOfOthers() {
        events.welcome(Rig.ANN);
        rig.finish(rig.input("wait", "{'duration_ms':1}"));
        rig.refusalOf("press_key", "{'key':'Meta'}");
        rig.start(Rig.BOB, "session", "panic", "{}");
        JsonNode seen = Json.MAPPER.valueToTree(events.history(Rig.ANN));
        assertThat(seen.findValuesAsString("kind"))
                .containsExactly("invoked", "ended", "invoked", "refused", "session");
        assertThat(seen.findValuesAsString("number")).containsExactly("1", "2", "3", "4", "5");
        assertThat(seen.toString()).contains("denied_key", "panic").doesNotContain("bob");
    }

    @Test
    void waitEndsWithTheNextEvent() {
        CompletableFuture<Events.Page> waiting = events.after(Rig.ANN, 0, 5000);
        assertThat(waiting).isNotDone();
        rig.session("pause");
        assertThat(waiting.getNow(null).events())
                .extracting(Events.Event::happening)
                .containsExactly(new Happening.SessionChanged("paused", "owner"));
    }

    @Test
    void eventsThatAreNoLongerKeptAreCounted() {
        for (int i = 0; i < Events.KEPT_FOR_EACH + 10; i++) {
            rig.refusalOf("nothing", "{}");
        }
        Events.Page page = events.after(Rig.ANN, 3, 0).getNow(null);
        assertThat(page.dropped()).isEqualTo(7);
        assertThat(page.events().getFirst().number()).isEqualTo(11);
    }
}
