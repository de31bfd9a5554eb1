package dev.reins.app.console.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Snapshot;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.Rig;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PromptModelTest {
    private final Rig rig = Rig.with().policy(Capability.INPUT, Policy.ASK).armed();

    private PromptModel asked() {
        rig.input("press_key", "{'key':'KeyE','subgoal':'open\\nthe door'}");
        return PromptModel.of(rig.prompt(), 0);
    }

    @Test
    void itSaysWhoAsksForWhatAndUnderWhichSubgoal() {
        PromptModel model = asked();
        assertThat(model.headline()).isEqualTo("“ann” asks to press keys and move the mouse in the game");
        assertThat(model.facts())
                .extracting(PromptModel.Fact::value)
                .containsExactly("/bin/ann", "open the door", "press_key {\"key\":\"KeyE\"}");
    }

    @Test
    void onlyTheSafeAnswerIsOpenUntilAMomentHasPassed() {
        PromptModel model = asked();
        Set<Answer> answers = model.answers().keySet();
        long moment = PromptModel.HESITATION.toNanos();
        assertThat(answers.stream().filter(answer -> model.allows(answer, moment - 1)))
                .containsExactly(Answer.DENY);
        assertThat(answers).allMatch(answer -> model.allows(answer, moment));
    }

    @Test
    void itCountsDownAndCountsTheQueue() {
        PromptModel model = asked();
        rig.start(Rig.BOB, "input", "press_key", "{'key':'KeyE'}");
        rig.pass(30_000);
        assertThat(model.status(Snapshot.of(rig.engine))).contains("1:30", "1 more waiting");
    }
}
