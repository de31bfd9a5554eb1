package dev.reins.app.hosts;

import dev.reins.engine.action.Action;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Question;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The question that a linked host has open.
 *
 * @param text the host's own words
 * @param answers for each, the id of the host's action in this catalogue
 */
public record HostPrompt(String host, String text, Map<Answer, String> answers) {
    /** A host offers the answers to one prompt at a time. */
    static Optional<HostPrompt> among(String host, List<Action> actions) {
        Map<Answer, String> answers = new EnumMap<>(Answer.class);
        String text = "";
        for (Answer answer : Answer.values()) {
            String start = (answer == Answer.APPROVE || answer == Answer.REJECT
                            ? Question.PassGate.PROVIDER
                            : Question.UseCapability.PROVIDER)
                    + "/" + answer.word() + "@";
            for (Action action : actions) {
                if (action.id().startsWith(start) && answers.putIfAbsent(answer, action.id()) == null) {
                    text = action.compactRow(0).subtitle();
                }
            }
        }
        // Rows of several prompts would put one's words over another's buttons, so those stay in the catalogue.
        boolean isOne = answers.values().stream()
                        .map(id -> id.substring(id.indexOf('@')))
                        .distinct()
                        .count()
                == 1;
        return isOne && (answers.containsKey(Answer.DENY) || answers.containsKey(Answer.REJECT))
                ? Optional.of(new HostPrompt(host, text, answers))
                : Optional.empty();
    }
}
