package dev.reins.app.console.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.session.State;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PulseTest {
    @Test
    void aPanelThatFailsIsReportedOnceAndTheOthersStayCurrent() throws InterruptedException {
        Rig rig = Rig.armed();
        Pulse pulse = new Pulse(Snapshot.of(rig.engine));
        List<Throwable> reported = new ArrayList<>();
        List<State> shown = new ArrayList<>();
        pulse.each(_ -> {
            throw new IllegalStateException("broken panel");
        });
        pulse.watch(snapshot -> snapshot.session().state(), shown::add);

        rig.session("panic");
        Snapshot halted = Snapshot.of(rig.engine);
        Thread.ofPlatform()
                .uncaughtExceptionHandler((_, failure) -> reported.add(failure))
                .start(() -> {
                    pulse.beat(halted);
                    pulse.beat(halted);
                })
                .join();

        assertThat(shown).containsExactly(State.ARMED, State.HALTED);
        assertThat(reported).hasSize(1);
    }
}
