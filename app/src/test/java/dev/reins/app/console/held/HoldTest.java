package dev.reins.app.console.held;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.timeline.model.LiveFeed;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.input.Key;
import dev.reins.engine.session.State;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class HoldTest {
    private final Rig rig = Rig.armed();

    @Test
    void aHoldTellsItsAgeAndTheTimeLeft() {
        rig.input("hold_key", "{'key':'KeyW','duration_ms':2000}");
        rig.pass(500);

        assertThat(holds().getFirst().timing(rig.time.nanos())).isEqualTo("0.5 s · 1.5 s left");
        assertThat(holds().getFirst().shareLeft(rig.time.nanos())).isEqualTo(0.75);
    }

    @Test
    void releasingLiftsThatInputAlone() {
        rig.seat.capturePointer(true);
        rig.input("hold_key", "{'key':'KeyW','duration_ms':2000}");
        rig.pass(1);
        rig.input("press_pointer", "{'button':'right'}");
        rig.pass(100);

        invoke(holds().getLast().release());
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
        invoke(holds().getFirst().release());

        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }

    @Test
    void cancellingReachesTheRightAgentsSubgoalEvenIfItIsCalledOwner() {
        Caller impostor = new Caller(AgentId.named("owner"), "/bin/impostor", 9);
        rig.start(impostor, "input", "hold_key", "{'key':'KeyA','duration_ms':2000,'subgoal':'walk'}");
        rig.pass(1);
        rig.input("hold_key", "{'key':'KeyW','duration_ms':2000,'subgoal':'walk'}");

        invoke(holds().getFirst().cancelSubgoal());

        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
    }

    @Test
    void aTimelineGivesThePastHoldsThatWereShownLive() {
        LiveFeed feed = new LiveFeed(rig.engine);
        rig.input("hold_key", "{'key':'KeyW','duration_ms':2000,'subgoal':'cross'}");
        rig.pass(500);
        List<Hold> then = holds();
        long nanos = rig.time.nanos();
        rig.pass(3000);
        feed.drain();

        assertThat(Hold.at(feed.timeline(), nanos)).hasSize(1).isEqualTo(then);
        assertThat(Hold.at(feed.timeline(), rig.time.nanos())).isEmpty();
    }

    @Test
    void eachDrawnKeyHasAPlaceOfItsOwn() {
        assertThat(Keycap.ALL).extracting(Keycap::key).doesNotHaveDuplicates().hasSize(87);
        assertThat(Keycap.ALL).allMatch(cap -> cap.x() + cap.width() <= Keycap.COLUMNS);
    }

    private List<Hold> holds() {
        return Hold.of(rig.engine.hands().held());
    }

    private void invoke(Call call) {
        rig.resultOf(rig.engine.broker().start(Rig.OWNER, call.provider(), call.id(), call.args()));
    }
}
