package dev.reins.engine.provider.owner;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Risk;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Prompt;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.refusal.Excerpt;
import java.util.List;
import java.util.UUID;

/** Offers the answers to the head of the queue, if it is this provider's kind of question. */
public record PromptProvider(String name, Prompts prompts) implements Provider {
    @Override
    public List<Action> actions() {
        return prompts.head().stream()
                .filter(prompt -> prompt.question().provider().equals(name))
                .flatMap(prompt -> prompt.question().answers().stream().map(answer -> action(prompt, answer)))
                .toList();
    }

    private Action action(Prompt prompt, Answer answer) {
        Job asker = prompt.job();
        // The answer's job is kept with its action, which must not keep the prompt's picture.
        UUID id = prompt.id();
        return Action.declare(name, answer.actionId(prompt), answer.title())
                .help("%s (%s) asks to %s, for its job %d: %s %s"
                        .formatted(
                                Excerpt.of(asker.caller().agent().label()),
                                asker.caller().executable(),
                                prompt.question().text(),
                                asker.id(),
                                asker.action().id(),
                                Excerpt.of(asker.arguments().toString())))
                .risk(answer.isYes() ? Risk.PRIVILEGED : Risk.STOP)
                .confirm()
                .answers((_, _) -> {
                    prompts.answer(id, answer);
                    return Job.DONE;
                });
    }
}
