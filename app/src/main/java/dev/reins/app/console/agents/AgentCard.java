package dev.reins.app.console.agents;

import atlantafx.base.controls.Spacer;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.provider.input.InputActions;
import dev.reins.engine.provider.owner.GrantActions;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One agent, with a button to cancel each subgoal and to revoke each grant. */
final class AgentCard {
    private static final int MAX_SUBGOALS = 8;

    private AgentCard() {}

    static Node of(AgentSummary summary, ConsoleContext context) {
        String label = summary.agent().label();
        Label name = Ui.label(Words.line(label), "strong");
        name.setGraphic(Ui.styled(new Region(), "owner-dot"));
        Tips.give(name, Words.program(summary.program()));
        Label seen =
                Ui.chip(summary.seen(), summary.seen().equals(AgentSummary.IS_ACTIVE) ? Tone.SUCCESS : Tone.NEUTRAL);
        VBox card = Ui.column("agent", Ui.row("agent-top", name, new Spacer(), seen));
        summary.plan().ifPresent(plan -> addPlan(card.getChildren(), plan, context.invoker()));
        if (!summary.grants().isEmpty()) {
            FlowPane grants = Ui.styled(new FlowPane(), "grants");
            summary.grants().forEach(grant -> grants.getChildren().add(grant(grant, context.invoker())));
            card.getChildren().add(grants);
        }
        return context.owners().applyTo(card, label);
    }

    private static void addPlan(List<Node> lines, Plans.Plan plan, Invoker invoker) {
        if (plan.goal() != null) {
            lines.add(Ui.paragraph(Words.line(plan.goal(), 120)));
        }
        // A long plan is shown from just before the subgoal in hand.
        List<String> subgoals = plan.subgoals();
        int from = Math.clamp(subgoals.indexOf(plan.current()) - 1L, 0, Math.max(0, subgoals.size() - MAX_SUBGOALS));
        VBox steps = new VBox();
        subgoals.stream()
                .skip(from)
                .limit(MAX_SUBGOALS)
                .forEach(subgoal -> steps.getChildren().add(subgoal(plan, subgoal, invoker)));
        if (subgoals.size() > MAX_SUBGOALS) {
            steps.getChildren().add(Ui.label("and " + (subgoals.size() - MAX_SUBGOALS) + " more", "caption"));
        }
        if (!subgoals.isEmpty()) {
            lines.add(steps);
        }
        if (plan.ending() != null) {
            lines.add(Ui.paragraph(Words.line(Words.title(plan.ending()), 160), "muted"));
        }
    }

    private static Node subgoal(Plans.Plan plan, String subgoal, Invoker invoker) {
        boolean isCurrent = subgoal.equals(plan.current()) && plan.ending() == null;
        Call cancel = Call.of(InputActions.PROVIDER, "cancel")
                .with("agent", plan.agent().name())
                .with("subgoal", subgoal);
        HBox line = Ui.row(
                "step",
                new FontIcon(isCurrent ? Feather.CHEVRONS_RIGHT : Feather.MINUS),
                Ui.label(Words.line(subgoal)),
                new Spacer(),
                Ui.iconButton(
                        "Cancel the subgoal " + Words.line(subgoal, 60), Feather.X, () -> invoker.invoke(cancel)));
        line.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), isCurrent);
        return line;
    }

    private static Node grant(Grant grant, Invoker invoker) {
        boolean isDenial = grant.scope() == Grant.Scope.NEVER;
        String text = Words.of(grant);
        Call revoke = Call.of(GrantActions.PROVIDER, "revoke")
                .with("agent", grant.agent())
                .with("capability", grant.capability());
        Button button = Ui.styled(
                Ui.iconButton((isDenial ? "Lift " : "Revoke ") + text, Feather.X, () -> invoker.invoke(revoke)),
                "revoke");
        return (isDenial ? Tone.DANGER : Tone.ACCENT).applyTo(Ui.row("grant", new Label(text), button));
    }
}
