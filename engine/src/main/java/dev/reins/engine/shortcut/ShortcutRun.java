package dev.reins.engine.shortcut;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Broker;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One run. Each step goes through the broker like anyone's call, so every permission, limit and gate applies. */
public final class ShortcutRun {
    private final Broker broker;
    private final Catalogue catalogue;
    private final Saved saved;
    private final Caller caller;
    private final Job run;
    private final ObjectNode values = Json.MAPPER.createObjectNode();
    private final List<Job> steps = new CopyOnWriteArrayList<>();

    record Result(List<StepResult> steps) {}

    record StepResult(String name, JsonNode value) {}

    /** {@code caller} is who the steps run as. */
    public ShortcutRun(Broker broker, Catalogue catalogue, Saved saved, Caller caller, Job run) {
        this.broker = broker;
        this.catalogue = catalogue;
        this.saved = saved;
        this.caller = caller;
        this.run = run;
    }

    /** Blocks until the last step has ended. Nothing that a step holds outlasts the run. */
    public Object perform() {
        values.set(
                Checker.INPUT,
                run.arguments()
                        .revealed(saved.shortcut().inputs().stream()
                                .<Param<?>>map(Shortcut.Input::param)
                                .toList()));
        run.onCancel(this::stopSteps);
        List<StepResult> results = new ArrayList<>();
        try {
            for (Shortcut.Step step : saved.shortcut().steps()) {
                run.requireNotCancelled();
                run.progress(
                        step.name(), results.size(), saved.shortcut().steps().size());
                JsonNode value = perform(step, results.size());
                values.set(step.name(), value);
                results.add(new StepResult(step.name(), value));
            }
            return new Result(results);
        } finally {
            stopSteps("Its shortcut ended.");
        }
    }

    private JsonNode perform(Shortcut.Step step, int index) {
        try {
            Action action = catalogue.resolve(caller, step.provider(), step.id());
            String revision = action.revision() == null
                    ? null
                    : catalogue.list(caller, ListRequest.of(step.id())).revision();
            Job job =
                    broker.start(caller, step.provider(), step.id(), argumentsOf(step, action), revision, this::admit);
            while (!job.update().isFinal()) {
                Futures.await(broker.await(job, Signal.MAX_WAIT_MILLIS), Duration.ofMinutes(1));
            }
            return switch (job.update()) {
                case Update.Succeeded(Update.Output output) -> output.value();
                case Update.Failed(Update.Problem error) -> throw new Refusal(error.code(), error.message());
                case Update.Cancelled(String why) ->
                    throw new Interruption("Step " + (index + 1) + " (" + step.name() + "): " + why);
                default -> throw new IllegalStateException("The job has ended");
            };
        } catch (Refusal refusal) {
            throw refusal.aboutStep(index, step.name());
        }
    }

    /** The content is the previous step's, whatever else the caller has invoked meanwhile. */
    private void admit(Job job) {
        saved.grant().require(job);
        job.offer(steps.isEmpty() ? List.of() : steps.getLast().content());
        steps.add(job);
        run.requireNotCancelled();
    }

    private JsonNode argumentsOf(Shortcut.Step step, Action action) {
        ObjectNode args = action.confirmed(step.args());
        step.bind().forEach((name, source) -> {
            JsonNode value = values.at("/" + source.replace('.', '/'));
            if (value.isMissingNode() || value.isNull()) {
                throw new Refusal(Code.INVALID_ARGUMENTS, name + " is bound to " + source + ", which has no value.");
            }
            if (isSecret(source)
                    && action.compactRow(0).params().stream()
                            .noneMatch(param -> param.name().equals(name) && param.type() == ParamType.SECRET)) {
                throw new Refusal(Code.INVALID_ARGUMENTS, source + " is a secret, and " + name + " does not take one.");
            }
            args.set(name, value);
        });
        return args;
    }

    private boolean isSecret(String source) {
        return saved.shortcut().inputs().stream()
                .anyMatch(
                        input -> input.type() == ParamType.SECRET && source.equals(Checker.INPUT + "." + input.name()));
    }

    private void stopSteps(String why) {
        steps.forEach(job -> job.cancel(why));
    }
}
