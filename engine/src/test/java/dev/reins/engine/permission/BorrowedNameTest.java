package dev.reins.engine.permission;

import static dev.reins.engine.testing.Rig.ANN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Content;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.StateDump;
import dev.reins.engine.journal.Events;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.testing.Rig;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BorrowedNameTest {
    private static final Caller NAMESAKE = new Caller(ANN.agent(), "/bin/other", 9);
    private static final Param<String> TEXT = Params.text("text", "", 99).optional();

    private final Rig rig = Rig.armed();

    private Job annReadsTheScreen() {
        rig.engine.offer(List.of(
                Action.declare("test", "read", "Read")
                        .permission(Permission.needs(Capability.OBSERVE))
                        .carries(Content.Kind.TEXT, "/text")
                        .answers((_, _) -> Map.of("text", "private")),
                Action.declare("test", "echo", "Echo")
                        .permission(Permission.ANYONE)
                        .params(TEXT)
                        .takes(Content.Slot.forText())
                        .answers((_, job) -> Map.of("text", job.requireTextFrom(TEXT)))));
        Job job = rig.start(ANN, "test", "read", "{}");
        rig.answer(Answer.ALLOW_SESSION);
        return job;
    }

    @Test
    void resultIsForTheProgramThatWasAllowedAndForTheOwner() {
        long id = annReadsTheScreen().id();
        assertThatThrownBy(() -> rig.engine.broker().status(NAMESAKE, id, 0).join())
                .hasMessageContaining("not for you");
        assertThatThrownBy(() -> rig.engine.broker().cancel(NAMESAKE, id, 0).join())
                .hasMessageContaining("not for you");
        for (Caller reader : List.of(new Caller(ANN.agent(), ANN.executable(), 9), Rig.OWNER)) {
            assertThat(rig.engine
                            .broker()
                            .status(reader, id, 0)
                            .join()
                            .receipt()
                            .update())
                    .isInstanceOf(Update.Succeeded.class);
        }
    }

    @Test
    void contentIsNotHandedToANamesake() {
        annReadsTheScreen();
        assertThat(rig.refusalOf(NAMESAKE, "test", "echo", "{'resource':'previous'}")
                        .code())
                .isEqualTo(Code.CONTENT_UNAVAILABLE);
    }

    @Test
    void namesakeCanStillStopAJob() {
        Job hold = rig.input("hold_key", "{'key':'w','duration_ms':5000}");
        assertThat(rig.engine
                        .broker()
                        .cancel(NAMESAKE, hold.id(), 0)
                        .join()
                        .receipt()
                        .update())
                .isInstanceOf(Update.Cancelled.class);
    }

    @Test
    void replacedTokenReadsNothingOfItsSuccessor() {
        Caller former = new Caller(ANN.agent(), ANN.executable(), 9, Members.hashOf("old"));
        long id = annReadsTheScreen().id();
        rig.engine.members().put(new Member("ann", Role.PLAYER, Members.hashOf("new")));
        assertThatThrownBy(() -> rig.engine.broker().status(former, id, 0).join())
                .hasMessageContaining("not for you");
        assertThatThrownBy(() -> rig.engine.members().requireGoodStanding(former))
                .isInstanceOf(Refusal.class);
        assertThat(StateDump.of(rig.engine, former, true, 1, null).history()).isNull();
    }

    @Test
    void namesakeHearsOfTheSessionAndNothingOfTheOthersCalls() {
        rig.engine.events().welcome(NAMESAKE);
        annReadsTheScreen();
        rig.refusalOf("press_key", "{'key':'Meta'}");
        rig.input("set_plan", "{'goal':'Find the key'}");
        rig.input("done", "{}");
        rig.session("pause");

        assertThat(rig.engine.events().history(NAMESAKE).events())
                .extracting(Events.Event::happening)
                .containsExactly(new Happening.SessionChanged("paused", "owner"));
        assertThat(rig.engine
                        .events()
                        .history(new Caller(ANN.agent(), ANN.executable(), 9))
                        .toString())
                .contains("Prompted", "Answered", "Meta", "Find the key");
    }

    @Test
    void resultThatWasHandedOnIsNotReadThroughAnActionThatAnyoneMayUse() {
        annReadsTheScreen();
        long echo = rig.start(ANN, "test", "echo", "{'resource':'previous'}").id();

        assertThatThrownBy(() -> rig.engine.broker().status(NAMESAKE, echo, 0).join())
                .hasMessageContaining("not for you");
        assertThat(rig.engine.broker().status(Rig.OWNER, echo, 0).join().toString())
                .contains("private");
    }
}
