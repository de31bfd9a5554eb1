package dev.reins.engine.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.provider.session.Takeover;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.testing.Rig;
import dev.reins.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the executor says that it did: in receipts, in the held set and in the trace. */
class AccountTest {
    private final Rig rig = Rig.armed();
    private final Trace.Reader reader = rig.engine.trace().reader();

    private List<String> traced() {
        List<String> entries = new ArrayList<>();
        reader.drain((kind, _, first, second, job) -> entries.add(kind + " " + first + " " + second + " by " + job));
        return entries;
    }

    private List<Held.Claim> claimsOn(Input input) {
        return rig.engine.hands().held().stream()
                .filter(held -> held.input().equals(input))
                .flatMap(held -> held.claims().stream())
                .toList();
    }

    @Test
    void receiptCountsNotchesAndMotion() {
        JsonNode look = rig.resultOf(rig.input("look", "{'dx':30,'dy':-20}"));

        assertThat(List.of(look.get("dx").asInt(), look.get("dy").asInt())).containsExactly(30, -20);
        assertThat(rig.resultOf(rig.input("scroll", "{'direction':'up','amount':3}"))
                        .get("notches")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void traceHasEachEventWithTheJobThatCausedIt() {
        long look = rig.input("look", "{'dx':3,'dy':-2,'duration_ms':1}").id();
        rig.pass(10);
        long scroll = rig.input("scroll", "{'direction':'down'}").id();
        long move = rig.input("move_pointer", "{'x':403,'y':298}").id();
        long hold = rig.input("hold_key", "{'key':'KeyA','duration_ms':10}").id();
        rig.input("hold_key", "{'key':'KeyA','duration_ms':20}");
        rig.pass(200);

        assertThat(traced())
                .containsExactlyInAnyOrder(
                        "MOVE_BY 3 -2 by " + look,
                        "SCROLL 0 1 by " + scroll,
                        "MOVE_TO 403 298 by " + move,
                        "PRESS 0 0 by " + hold,
                        "RELEASE 0 0 by " + hold);
    }

    @Test
    void heldInputSaysWhoHoldsItSinceWhenAndUntilWhen() {
        long since = rig.time.nanos();
        Job hold = rig.input("hold_key", "{'key':'w','duration_ms':500}");
        Job press = rig.input("press_pointer", "{}");

        assertThat(claimsOn(Key.KEY_W))
                .containsExactly(new Held.Claim(
                        new Holder(Rig.ANN.agent(), "main", "hold_key", hold.id()), since, since + 500_000_000));
        assertThat(claimsOn(Button.LEFT))
                .containsExactly(new Held.Claim(
                        new Holder(Rig.ANN.agent(), "main", "press_pointer", press.id()),
                        since,
                        since + 30_000_000_000L));
    }

    @Test
    void tapIsShownAsHeldUntilItsRelease() {
        rig.input("press_key", "{'key':'w'}");
        long endsNanos = claimsOn(Key.KEY_W).getFirst().endsNanos();

        rig.passNanos(endsNanos - rig.time.nanos());
        assertThat(rig.millisOf(new FakeSeat.Release(Key.KEY_W))).containsExactly(endsNanos / 1e6);
        assertThat(rig.engine.hands().held()).isEmpty();
    }

    @Test
    void personsKeyIsShownAndTracedAsTheirsUntilTheyLetGo() {
        long job = rig.session(Takeover.ACTION).id();
        rig.engine.takeover().turn().relay().set(Key.KEY_A, true);
        rig.pass(4);

        assertThat(claimsOn(Key.KEY_A))
                .containsExactly(new Held.Claim(
                        new Holder(AgentId.OWNER, "main", Takeover.ACTION, job),
                        rig.time.nanos(),
                        Held.Claim.UNTIL_LET_GO));
        assertThat(traced()).containsExactly("PRESS 0 0 by " + job);
    }

    @Test
    void ticksAreBusyAndAtTheFullRateOnlyWhileSomethingRuns() {
        InputExecutor executor = rig.engine.executor();
        assertThat(executor.tick(rig.time.nanos()) - rig.time.nanos()).isEqualTo(40_000_000);
        assertThat(executor.wasBusy()).isFalse();

        rig.input("wait", "{'duration_ms':10}");
        assertThat(executor.wasBusy()).isTrue();
        assertThat(executor.tick(rig.time.nanos()) - rig.time.nanos()).isEqualTo(4_000_000);
        rig.pass(10);
        assertThat(executor.wasBusy()).isTrue();
    }
}
