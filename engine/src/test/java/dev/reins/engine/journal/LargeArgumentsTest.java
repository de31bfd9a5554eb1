package dev.reins.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Params;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.testing.Eventually;
import dev.reins.engine.testing.Rig;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.Test;

class LargeArgumentsTest {
    @Test
    void fewCallsWithLargeArgumentsAreKept() {
        Rig rig = Rig.armed();
        String padded = "{'button':'left" + " ".repeat(100_000) + "'}";
        long first = rig.input("release_pointer", padded).id();
        for (int i = 0; i < 40; i++) {
            rig.input("release_pointer", padded);
        }
        Events.Page page = rig.engine.events().history(Rig.ANN);
        assertThat(page.events())
                .filteredOn(event -> event.happening() instanceof Happening.Invoked)
                .hasSize(5);
        assertThat(page.dropped() + page.events().size()).isEqualTo(page.last());
        assertThatThrownBy(() -> rig.engine.jobs().get(Rig.ANN, first)).hasMessageContaining("no job");
    }

    @Test
    void agentsLastJobIsNotKeptForAHandOffThatItHasNoContentFor() {
        Rig rig = Rig.armed();
        String padded = "{'button':'left" + " ".repeat(100_000) + "'}";
        WeakReference<Job> bobs = new WeakReference<>(rig.start(Rig.BOB, "input", "release_pointer", padded));
        for (int i = 0; i < 40; i++) {
            rig.input("release_pointer", padded);
        }
        Eventually.holds("Bob's job is collected", () -> {
            System.gc();
            return bobs.refersTo(null);
        });
        assertThat(rig.engine.jobs().live()).isEmpty();
    }

    @Test
    void textThatIsCutForTheJournalEndsOnAWholeCharacter() {
        Rig rig = Rig.armed();
        rig.engine.offer(List.of(Action.declare("test", "write", "Write")
                .params(Params.text("text", "", 10_000))
                .tags(Jobs.LARGE_RESULT)
                .answers((_, _) -> Job.DONE)));
        String text = "a" + "😀".repeat(3000);
        rig.start(Rig.OWNER, "test", "write", "{'text':'" + text + "'}");
        rig.refusalOf(Rig.OWNER, "test", text, "{}");

        List<Happening> happenings = rig.engine.events().history(Rig.OWNER).events().stream()
                .map(Events.Event::happening)
                .toList()
                .reversed();
        assertThat(((Happening.Refused) happenings.get(0)).id()).isEqualTo("a" + "😀".repeat(127) + "…");
        assertThat(((Happening.Invoked) happenings.get(2)).args().get("text").stringValue())
                .isEqualTo("a" + "😀".repeat(1999) + "…");
    }
}
