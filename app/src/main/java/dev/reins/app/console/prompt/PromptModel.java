package dev.reins.app.console.prompt;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Words;
import dev.reins.app.hosts.HostPrompt;
import dev.reins.engine.action.Job;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Prompt;
import dev.reins.engine.prompt.Question;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a prompt's dialog says and allows.
 *
 * @param answers in the order of {@link Answer}
 * @param expiresNanos unknown for a linked host's
 */
record PromptModel(
        String headline,
        List<Fact> facts,
        Map<Answer, Call> answers,
        Question.@Nullable PassGate gate,
        OptionalLong expiresNanos,
        long shownNanos) {
    /** Long enough that a click or a key meant for something else has passed. */
    static final Duration HESITATION = Duration.ofSeconds(1);

    record Fact(String name, String value) {}

    static PromptModel of(Prompt prompt, long shownNanos) {
        Job job = prompt.job();
        Question question = prompt.question();
        Question.PassGate gate = question instanceof Question.PassGate passing ? passing : null;
        List<Fact> facts = new ArrayList<>();
        if (gate != null) {
            facts.add(new Fact("Gate", Words.line(gate.gate())));
        }
        facts.add(new Fact("Program", Words.program(job.caller().executable())));
        // Always there, so that one prompt's answers lie where the last one's did.
        facts.add(new Fact("Subgoal", Words.line(Objects.requireNonNullElse(job.subgoal(), "none"))));
        ObjectNode arguments = job.arguments().shown().deepCopy().asObject().without("subgoal");
        facts.add(new Fact("Action", Words.line(job.action().id() + (arguments.isEmpty() ? "" : " " + arguments))));

        Map<Answer, Call> answers = new EnumMap<>(Answer.class);
        question.answers()
                .forEach(answer -> answers.put(answer, confirmed(question.provider(), answer.actionId(prompt))));
        return new PromptModel(
                "“" + Words.line(job.caller().agent().label(), 40) + "” asks to "
                        + Words.line(gate == null ? question.text() : gate.deed(), 140),
                facts,
                answers,
                gate,
                OptionalLong.of(prompt.expiresNanos()),
                shownNanos);
    }

    static PromptModel of(HostPrompt prompt, long shownNanos) {
        Map<Answer, Call> answers = new EnumMap<>(Answer.class);
        prompt.answers().forEach((answer, id) -> answers.put(answer, confirmed(prompt.host(), id)));
        return new PromptModel(
                "An agent on the host “" + Words.line(prompt.host(), 40) + "” has a question",
                List.of(new Fact("The host says", Words.line(prompt.text(), 600))),
                answers,
                null,
                OptionalLong.empty(),
                shownNanos);
    }

    boolean isGate() {
        return answers.containsKey(Answer.REJECT);
    }

    Answer safeAnswer() {
        return isGate() ? Answer.REJECT : Answer.DENY;
    }

    boolean allows(Answer answer, long nowNanos) {
        return answer == safeAnswer() || nowNanos - shownNanos >= HESITATION.toNanos();
    }

    String status(Snapshot snapshot) {
        List<String> parts = new ArrayList<>();
        expiresNanos.ifPresent(
                end -> parts.add("Counts as a no in " + Times.clock(Duration.ofNanos(end - snapshot.nanos()))));
        if (snapshot.openPrompts() > 1) {
            parts.add((snapshot.openPrompts() - 1) + " more waiting");
        }
        return String.join("  ·  ", parts);
    }

    private static Call confirmed(String provider, String id) {
        return Call.of(provider, id).with("confirm", true);
    }
}
