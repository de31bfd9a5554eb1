package dev.reins.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.testing.Rig;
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
}
