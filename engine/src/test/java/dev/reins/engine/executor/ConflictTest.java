package dev.reins.engine.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.MoveKeys;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.testing.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Who has the mouse, the keyboard or a key, and what the others are told. */
class ConflictTest {
    private static final Holder CALIBRATION = new Holder(Rig.BOB.agent(), "main", "run", 1000);

    private final Rig rig = Rig.with()
            .policy(Capability.TYPE_TEXT, Policy.ALLOW)
            .limits(new Limits(1000, 100, 20_000, 30_000, 240))
            .armed();
    private final Hands hands = rig.engine.hands();

    @Test
    void reservedMouseIsItsKeepersAloneUntilThatJobFreesIt() {
        assertThat(hands.reserveMouse(CALIBRATION)).isCompleted();
        hands.freeMouse(CALIBRATION.job() + 1);

        assertThat(rig.refusalOf("look", "{'dx':5}").code()).isEqualTo(Code.INPUT_CONFLICT);
        assertThat(hands.reserveMouse(new Holder(Rig.BOB.agent(), "main", "run", 1001)))
                .isCompletedExceptionally();
        assertThat(hands.reserveMouse(CALIBRATION)).isCompleted();
        rig.resultOf(rig.input("press_key", "{'key':'e'}"));
        hands.freeMouse(CALIBRATION.job());
        rig.resultOf(rig.input("look", "{'dx':5}"));
    }

    @Test
    void mouseCannotBeReservedWhileItMovesButCanWhileAButtonIsOnlyHeld() {
        Job press = rig.input("press_pointer", "{'x':5,'y':5}");
        assertThat(hands.reserveMouse(CALIBRATION)).isCompletedExceptionally();
        rig.resultOf(press);
        assertThat(hands.reserveMouse(CALIBRATION)).isCompleted();
    }

    @Test
    void refusalNamesTheDeviceAndTheCallersOwnJobButNotAnothers() {
        Job look = rig.input("look", "{'dx':50,'duration_ms':500}");
        rig.input("type_text", "{'text':'hello'}");

        assertThat(rig.refusalOf("look", "{'dx':5}")).hasMessageContainingAll("mouse", "your look (job " + look.id());
        assertThat(rig.refusalOf(Rig.BOB, "input", "press_key", "{'key':'e'}"))
                .hasMessageContainingAll("keyboard", "another agent");
    }

    @Test
    void clickOfAButtonThatAnotherHoldsIsRefusedBeforeThePointerMoves() {
        rig.resultOf(rig.start(Rig.BOB, "input", "press_pointer", "{}"));

        assertThat(rig.refusalOf("click", "{'x':5,'y':5}").code()).isEqualTo(Code.INPUT_CONFLICT);
        assertThat(rig.emitted(FakeSeat.MoveTo.class)).isEmpty();
    }

    @Test
    void tapThatIsWaitingItsTurnDoesNotLiftWhatAnotherHasHeldSince() {
        rig.input("press_key", "{'key':'w'}");
        Job waiting = rig.input("press_key", "{'key':'w'}");
        rig.start(Rig.BOB, "input", "hold_key", "{'key':'w','duration_ms':5000}");

        assertThat(rig.failureOf(waiting).code()).isEqualTo(Code.INPUT_CONFLICT);
        assertThat(rig.strokes()).containsExactly("+KeyW");
    }

    @Test
    void keyThatWasLiftedForATapStaysUpLongEnoughToBeSeen() {
        rig.input("hold_key", "{'key':'w','duration_ms':1000}");
        rig.pass(100);
        Job tap = rig.input("press_key", "{'key':'w'}");
        assertThat(hands.held()).isEmpty();
        rig.resultOf(tap);

        assertThat(rig.millisOf(new FakeSeat.Press(Key.KEY_W)).getLast()
                        - rig.millisOf(new FakeSeat.Release(Key.KEY_W)).getFirst())
                .isEqualTo(45);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
    }

    @Test
    void keysOfOneTextMakeNoChordWithEachOther() {
        Profile profile =
                new Profile("game", List.of(), null, MoveKeys.WASD, List.of(), List.of(ChordName.of("a+b")), null);
        Rig strict = Rig.with()
                .policy(Capability.TYPE_TEXT, Policy.ALLOW)
                .profile(profile)
                .armed();

        assertThat(strict.resultOf(strict.input("type_text", "{'text':'ab'}"))
                        .get("presses")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void only512ActionsRunAtOnceAndAReleaseStillGetsIn() {
        for (int i = 0; i < 512; i++) {
            rig.start(
                    new Caller(AgentId.named("agent " + i % 4), "/bin/agent", 1),
                    "input",
                    "hold_key",
                    "{'key':'w','duration_ms':5000}");
        }

        assertThat(rig.refusalOf("press_key", "{'key':'e'}").code()).isEqualTo(Code.BUSY);
        rig.resultOf(rig.start(Rig.OWNER, "input", "release_key", "{'key':'w'}"));
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void releasesThatWaitForAPressCannotPileUpNorKeepOutAnothers() {
        CompletableFuture<Void> reader = rig.picture.slowReader();
        rig.input("press_pointer", "{}");
        for (int i = 0; i < 64; i++) {
            rig.input("release_pointer", "{}");
        }

        assertThat(rig.refusalOf("release_pointer", "{}")).hasMessageContaining("release_all");
        rig.resultOf(rig.start(Rig.BOB, "input", "release_key", "{'key':'w'}"));
        reader.complete(null);
        rig.pass(100);
        assertThat(rig.strokes()).containsExactly("+MouseLeft", "-MouseLeft");
    }
}
