package dev.reins.engine.permission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Permission;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnansweredPromptTest {
    private final Rig rig = Rig.with().onTheDesktop().armed();

    @BeforeEach
    void offerAnActionThatAsks() {
        rig.engine.offer(List.of(Action.declare("test", "ask", "Ask")
                .permission(Permission.needs(Capability.TRANSFORM))
                .answers((_, _) -> Job.DONE)));
    }

    private Job ask() {
        return rig.start(Rig.ANN, "test", "ask", "{}");
    }

    private void withdraw(Job job) {
        job.cancel("Never mind.");
        rig.pass(2000);
    }

    @Test
    void withdrawingAPromptDoesNotTakeBackAFocusThatWasLost() {
        rig.seat.focus(FakeSeat.OTHER);
        withdraw(ask());
        assertThat(rig.view().reasons()).containsExactly(Reason.FOCUS_LOST);
    }

    @Test
    void touchDuringAPromptThatIsWithdrawnPauses() {
        Job job = ask();
        rig.seat.personMoves(5, 5);
        rig.pass(100);
        withdraw(job);
        assertThat(rig.view().reasons()).containsExactly(Reason.HUMAN_INPUT);
    }

    @Test
    void focusThatTheDialogTookComesBack() {
        Job job = ask();
        rig.seat.focus(FakeSeat.OTHER);
        withdraw(job);
        assertThat(rig.view().state()).isEqualTo(State.ARMED);
    }
}
