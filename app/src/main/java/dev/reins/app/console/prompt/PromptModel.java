package dev.reins.app.console.prompt;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Job;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Prompt;
import dev.reins.engine.prompt.Question;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** What a prompt's dialog says and allows. */
record PromptModel(Prompt prompt, long shownNanos) {
    /** Long enough that a click or a key meant for something else has passed. */
    static final Duration HESITATION = Duration.ofSeconds(1);

    record Fact(String name, String value) {}

    boolean isGate() {
        return prompt.question() instanceof Question.PassGate;
    }

    String agent() {
        return prompt.job().caller().agent().label();
    }

    String headline() {
        String deed = prompt.question() instanceof Question.PassGate gate
                ? gate.deed()
                : prompt.question().text();
        return "“" + Words.line(agent(), 40) + "” asks to " + Words.line(deed, 140);
    }

    List<Fact> facts() {
        Job job = prompt.job();
        List<Fact> facts = new ArrayList<>();
        if (prompt.question() instanceof Question.PassGate gate) {
            facts.add(new Fact("Gate", Words.line(gate.gate())));
        }
        facts.add(new Fact("Program", Words.line(job.caller().executable())));
        if (job.subgoal() != null) {
            facts.add(new Fact("Subgoal", Words.line(job.subgoal())));
        }
        ObjectNode arguments = job.arguments().shown().deepCopy().asObject().without("subgoal");
        facts.add(new Fact("Action", Words.line(job.action().id() + (arguments.isEmpty() ? "" : " " + arguments))));
        return facts;
    }

    Answer safeAnswer() {
        return isGate() ? Answer.REJECT : Answer.DENY;
    }

    boolean allows(Answer answer, long nowNanos) {
        return answer == safeAnswer() || nowNanos - shownNanos >= HESITATION.toNanos();
    }

    String status(Snapshot snapshot) {
        String left = "Counts as a no in " + Words.clock(Duration.ofNanos(prompt.expiresNanos() - snapshot.nanos()));
        return snapshot.openPrompts() > 1 ? left + "  ·  " + (snapshot.openPrompts() - 1) + " more waiting" : left;
    }

    Call callFor(Answer answer) {
        return Call.of(prompt.question().provider(), answer.actionId(prompt)).with("confirm", true);
    }
}
