package dev.reins.engine.permission;

import static dev.reins.engine.testing.Rig.ANN;
import static dev.reins.engine.testing.Rig.BOB;
import static dev.reins.engine.testing.Rig.OWNER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Permission;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.input.Key;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Reason;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.MemoryGrants;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class PermissionTest {
    private static final String HOLD = "{'key':'w','duration_ms':5000}";

    private final MemoryGrants store = new MemoryGrants();
    private final Rig rig = asking();

    private Rig asking() {
        return Rig.with().policy(Capability.INPUT, Policy.ASK).store(store).armed();
    }

    private static boolean isAsked(Rig rig, Caller caller) {
        Job job = rig.start(caller, "input", "wait", "{'duration_ms':1}");
        boolean asked = rig.engine.prompts().openCount() > 0;
        job.cancel("Only trying.");
        return asked;
    }

    private void annIsAnswered(Answer answer) {
        rig.input("hold_key", HOLD);
        rig.answer(answer);
    }

    @Test
    void firstUseWaitsAndAllowOnceCoversOnlyThatJob() {
        rig.input("hold_key", HOLD);
        assertThat(rig.seat.down()).isEmpty();
        rig.answer(Answer.ALLOW_ONCE);
        assertThat(rig.seat.down()).containsExactly(Key.KEY_W);
        assertThat(isAsked(rig, ANN)).isTrue();
    }

    @Test
    void sessionGrantOutlastsAPanicAndNotADisarm() {
        annIsAnswered(Answer.ALLOW_SESSION);
        rig.session("panic");
        rig.arm();
        assertThat(isAsked(rig, ANN)).isFalse();
        rig.session("disarm");
        rig.arm();
        assertThat(isAsked(rig, ANN)).isTrue();
    }

    @Test
    void alwaysIsKeptForThatNameAndProgramTogether() {
        annIsAnswered(Answer.ALLOW_ALWAYS);
        Rig restarted = asking();
        assertThat(isAsked(restarted, ANN)).isFalse();
        assertThat(isAsked(restarted, new Caller(ANN.agent(), "/bin/other", 3))).isTrue();
        assertThat(isAsked(restarted, new Caller(BOB.agent(), ANN.executable(), 3)))
                .isTrue();
    }

    @Test
    void denyRefusesThatRequestAlone() {
        Job job = rig.input("hold_key", HOLD);
        rig.answer(Answer.DENY);
        assertThat(rig.failureOf(job).code()).isEqualTo(Code.PERMISSION_DENIED);
        assertThat(isAsked(rig, ANN)).isTrue();
    }

    @Test
    void denyAlwaysHidesTheCapabilityUnderAnyNameUntilItIsRevoked() {
        annIsAnswered(Answer.DENY_ALWAYS);
        Rig restarted = asking();
        Caller renamed = new Caller(AgentId.named("new"), ANN.executable(), 3);
        assertThat(restarted.refusalOf(renamed, "input", "hold_key", HOLD).code())
                .isEqualTo(Code.UNKNOWN_ACTION);
        restarted.resultOf(restarted.start(renamed, "input", "release_all", "{}"));
        restarted.start(OWNER, "grants", "revoke", "{'agent':'ann'}");
        assertThat(isAsked(restarted, renamed)).isTrue();
        assertThat(store.load()).isEmpty();
    }

    @Test
    void revokingReleasesWhatTheAgentHoldsAtOnce() {
        annIsAnswered(Answer.ALLOW_SESSION);
        rig.resultOf(rig.input("press_pointer", "{}"));
        assertThat(rig.resultOf(rig.start(OWNER, "grants", "list", "{}"))
                        .at("/grants/0/scope")
                        .asString())
                .isEqualTo("session");
        rig.start(OWNER, "grants", "revoke", "{'agent':'ann','capability':'input'}");
        assertThat(rig.seat.down()).isEmpty();
    }

    @Test
    void agentHasOneOpenPromptAndOnlyTheHeadIsOffered() {
        rig.input("hold_key", HOLD);
        assertThat(rig.refusalOf("hold_key", HOLD).code()).isEqualTo(Code.BUSY);
        Job bobs = rig.start(BOB, "input", "hold_key", HOLD);
        assertThat(rig.engine
                        .catalogue()
                        .list(OWNER, ListRequest.of("permission-prompts"))
                        .actions())
                .hasSize(5)
                .allMatch(row -> row.subtitle().contains("ann"));
        rig.answer(Answer.DENY);
        assertThat(rig.prompt().job()).isSameAs(bobs);
    }

    @Test
    void answerNeedsTheOwnerAndAConfirmation() {
        rig.input("hold_key", HOLD);
        String allow = Answer.ALLOW_ALWAYS.actionId(rig.prompt());
        Caller impostor = new Caller(AgentId.named("owner"), "console", Caller.DETACHED);
        assertThat(rig.refusalOf(impostor, "permission-prompts", allow, "{'confirm':true}")
                        .code())
                .isEqualTo(Code.UNKNOWN_ACTION);
        assertThat(rig.refusalOf(OWNER, "permission-prompts", allow, "{}").code())
                .isEqualTo(Code.ACTION_CONFIRMATION_REQUIRED);
        assertThat(rig.engine.prompts().openCount()).isOne();
    }

    @Test
    void inputOutsideArmedIsRefusedWithoutAskingAndNeverQueued() {
        Job waiting = rig.input("hold_key", HOLD);
        rig.session("pause");
        assertThat(rig.refusalOf(BOB, "input", "hold_key", HOLD).code()).isEqualTo(Code.NOT_ARMED);
        rig.answer(Answer.ALLOW_ONCE);
        rig.session("resume");
        assertThat(rig.failureOf(waiting).code()).isEqualTo(Code.NOT_ARMED);
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Test
    void jobSurvivesThePauseThatItsPromptCausesOnTheDesktop() {
        Rig desktop =
                Rig.with().policy(Capability.INPUT, Policy.ASK).onTheDesktop().armed();
        desktop.input("hold_key", HOLD);
        desktop.seat.focus(FakeSeat.OTHER);
        desktop.seat.personMoves(3, 3);
        desktop.answer(Answer.ALLOW_ONCE);
        desktop.pass(299);
        assertThat(desktop.view().reason()).isEqualTo(Reason.PROMPT);
        desktop.pass(10);
        assertThat(desktop.seat.down()).containsExactly(Key.KEY_W);
    }

    @Test
    void sessionGrantGivenWhileIdleLastsThroughAnArmButNotThroughADisarm() {
        Grant grant = Grant.to(ANN, Capability.LAUNCH, Grant.Scope.SESSION);
        rig.session("disarm");
        rig.engine.grants().add(grant);
        rig.session("disarm");
        assertThat(rig.engine.grants().all()).isEmpty();

        rig.engine.grants().add(grant);
        rig.start(OWNER, "session", "dry_run", "{'enabled':true}");
        rig.arm();
        assertThat(rig.engine.grants().all()).containsExactly(grant);
    }

    @Test
    void yesThatWaitsBehindOtherPromptsLapsesAfterTwoMinutes() {
        Rig desktop =
                Rig.with().policy(Capability.INPUT, Policy.ASK).onTheDesktop().armed();
        desktop.engine.offer(List.of(Action.declare("test", "ask", "Ask")
                .permission(Permission.needs(Capability.TRANSFORM))
                .answers((_, _) -> Job.DONE)));
        Job job = desktop.input("hold_key", HOLD);
        desktop.start(BOB, "test", "ask", "{}");
        desktop.answer(Answer.ALLOW_ONCE);
        desktop.pass(100_000);
        Job last = desktop.start(new Caller(AgentId.named("cy"), "/bin/cy", 3), "test", "ask", "{}");

        desktop.pass(19_999);
        assertThat(job.update().isFinal()).isFalse();
        desktop.pass(1);
        assertThat(job.update().isFinal()).isTrue();
        assertThat(desktop.failureOf(job).message()).contains("said yes", "120 s");
        desktop.answer(Answer.ALLOW_ONCE);
        desktop.resultOf(last);
        assertThat(desktop.seat.emitted()).isEmpty();
    }

    @Test
    void oneProgramCannotFillTheQueueOfPromptsUnderManyNames() {
        for (int i = 0; i < 64; i++) {
            rig.start(new Caller(AgentId.named("ann " + i), ANN.executable(), 1), "input", "hold_key", HOLD);
        }

        assertThat(rig.refusalOf("hold_key", HOLD).code()).isEqualTo(Code.BUSY);
        rig.start(BOB, "input", "hold_key", HOLD);
        assertThat(rig.engine.prompts().openCount()).isEqualTo(65);
    }
}
