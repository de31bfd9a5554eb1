package dev.reins.app.console.wizard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Threads;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Update;
import dev.reins.engine.calibration.Pitch;
import dev.reins.engine.provider.calibration.Figures;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WizardModelTest {
    private static final Figures FOUND =
            new Figures(4500, 90, true, 0.62, Pitch.Kind.ROTATES, 1, true, List.of(), false, false, null);

    private final Rig rig = Rig.armed();
    private final WizardModel model =
            new WizardModel(new Invoker(rig.engine, new Threads(Runnable::run, Runnable::run), new Notices()));
    private Job run;

    @BeforeEach
    void startMeasuring() {
        rig.engine.offer(List.of(Action.declare("calibration", "run", "Run")
                .params(Params.flag("save", "Save."))
                .starts((_, job) -> run = job)));
        model.measure();
    }

    @Test
    void progressIsPutInWordsAndEndsInTheResult() {
        run.progress("full_turn", 40, 100);
        assertThat(model.step().get()).isEqualTo(new WizardModel.Measuring("Turning once round", 0.4));

        run.succeed(FOUND);

        assertThat(model.step().get()).isEqualTo(new WizardModel.Measured(FOUND));
        assertThat(run.arguments().shown().path("save").asBoolean(true)).isFalse();
    }

    @Test
    void aFailureKeepsItsAdvice() {
        run.fail(new Refusal(Code.CALIBRATION_FAILED, "Leave the menu."));

        assertThat(model.step().get()).isEqualTo(new WizardModel.Failed("Leave the menu."));
    }

    @Test
    void stoppingCancelsTheJobAndIsNoFailure() {
        model.stop();

        assertThat(run.update()).isInstanceOf(Update.Cancelled.class);
        assertThat(model.step().get()).isEqualTo(new WizardModel.Prepare());
    }

    @Test
    void aSaveThatIsRefusedDoesNotLookSaved() {
        model.save(FOUND);

        assertThat(model.step().get())
                .isInstanceOfSatisfying(
                        WizardModel.Verifying.class,
                        step -> assertThat(step.report()).isNotEmpty());
    }

    @Test
    void aDoubtfulResultSaysHowToDoBetter() {
        Verdict verdict = Verdict.of(FOUND);

        assertThat(verdict.confidence()).isEqualTo("Fair confidence, 62%");
        assertThat(verdict.advice()).contains("measure again");
        assertThat(verdict.figures())
                .extracting(Verdict.Figure::value)
                .containsExactly("4,500.0", "90.0°", "Linear", "× 1.00, inverted");
    }
}
