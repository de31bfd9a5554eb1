package dev.reins.engine.provider.transform;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Content;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Time;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Summarises, extracts from, classifies and rewrites text. None of them takes a secret. */
public final class TransformActions {
    private static final int MAX_INPUT_LENGTH = 32_000;
    private static final int MAX_SCHEMA_LENGTH = 8000;
    private static final int MAX_AT_ONCE = 4;
    private static final Param<String> INPUT = Params.text(
                    "input", "The text, of " + MAX_INPUT_LENGTH + " characters at most.", 1 << 20)
            .optional();
    private static final Param<Integer> LENGTH = Params.integer(
                    "length", "The most characters that the summary may have.", 20, 4000)
            .example(200)
            .orElse(400);
    private static final Param<String> INSTRUCTION =
            Params.text("instruction", "What to do with the text.", 2000).example("Translate it into French.");
    private static final Param<JsonNode> SCHEMA = Params.anyObject(
                    "schema", "The JSON Schema of the answer, with no references or patterns.")
            .example(Map.of("type", "object"));
    private static final Param<List<String>> LABELS = Params.array(
                    "labels", "The labels to choose from.", Params.text("label", "", 120), 1, 100)
            .example(List.of("won", "lost"));
    private static final Param<Boolean> MULTI =
            Params.flag("multi", "Whether several labels may apply.").orElse(false);

    private final @Nullable Model model;
    private final Schemas schemas;
    private final Time time;
    private final Semaphore slots = new Semaphore(MAX_AT_ONCE);

    /** {@code field} is the result's name for the answer. */
    private record Task(
            String instruction, @Nullable JsonNode schema, Function<JsonNode, Optional<String>> check, String field) {}

    /** With no model, each is listed as unavailable. */
    public TransformActions(@Nullable Model model, Schemas schemas, Time time) {
        this.model = model;
        this.schemas = schemas;
        this.time = time;
    }

    public List<Action> all() {
        return List.of(
                start(
                        declare("summarise", "Summarise text", LENGTH)
                                .help("Has the owner's model summarise text.")
                                .returns("text, which is also its content.")
                                .yields("text", ParamType.TEXT)
                                .carries(Content.Kind.TEXT, "/text"),
                        TransformActions::summarise),
                start(
                        declare("extract", "Extract a value", SCHEMA, INSTRUCTION.optional())
                                .help("Has the owner's model fill in a schema from text.")
                                .returns("value, which fits the schema."),
                        given -> shaped(
                                given.find(INSTRUCTION).orElse("Extract what the schema describes from the text."),
                                given.get(SCHEMA),
                                "value")),
                start(
                        declare("classify", "Classify text", LABELS, MULTI)
                                .help("Has the owner's model choose the labels that fit text.")
                                .returns("label, or with multi, labels.")
                                .yields("label", ParamType.TEXT)
                                .yields("labels", ParamType.ARRAY),
                        this::classify),
                start(
                        declare("freeform", "Transform text", INSTRUCTION, SCHEMA.optional())
                                .help("Has the owner's model follow an instruction about text.")
                                .returns("text, which is also its content; or with a schema, value.")
                                .carries(Content.Kind.TEXT, "/text"),
                        given -> given.find(SCHEMA)
                                .map(schema -> shaped(given.get(INSTRUCTION), schema, "value"))
                                .orElseGet(
                                        () -> new Task(given.get(INSTRUCTION), null, _ -> Optional.empty(), "text"))));
    }

    private ActionBuilder declare(String id, String title, Param<?>... params) {
        Optional<Refusal> obstacle = model == null
                ? Optional.of(new Refusal(Code.ACTION_UNAVAILABLE, "The owner has set no model for transforms."))
                : Optional.empty();
        return Action.declare("transform", id, title)
                .params(INPUT)
                .takes(Content.Slot.forText())
                .params(params)
                .permission(Permission.needs(Capability.TRANSFORM))
                .programmatic()
                .tags(Jobs.LARGE_RESULT)
                .unavailableWhen(_ -> obstacle);
    }

    private static Task summarise(Arguments given) {
        int most = given.get(LENGTH);
        return new Task(
                "Summarise the text in at most " + most + " characters.",
                null,
                text -> text.stringValue().length() > most
                        ? Optional.of("it has more than " + most + " characters")
                        : Optional.empty(),
                "text");
    }

    private Task classify(Arguments given) {
        ObjectNode label = Json.MAPPER
                .createObjectNode()
                .put("type", "string")
                .set("enum", Json.MAPPER.valueToTree(given.get(LABELS)));
        return given.get(MULTI)
                ? shaped(
                        "List every label that fits the text.",
                        Json.MAPPER
                                .createObjectNode()
                                .put("type", "array")
                                .put("uniqueItems", true)
                                .set("items", label),
                        "labels")
                : shaped("Choose the label that fits the text best.", label, "label");
    }

    private Task shaped(String instruction, JsonNode given, String field) {
        JsonNode schema = given.deepCopy().asObject().without("$schema");

        try {
            if (!isPlain(schema) || schema.toString().length() > MAX_SCHEMA_LENGTH) {
                throw new BadValue(
                        "must have no references or patterns, and at most " + MAX_SCHEMA_LENGTH + " characters");
            }
            return new Task(instruction, schema, schemas.compile(schema), field);
        } catch (BadValue bad) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS, "schema " + bad.getMessage() + ". Example: {\"type\":\"object\"}");
        }
    }

    /** A reference could make the validator fetch an address, and a pattern could make it run for ever. */
    private static boolean isPlain(JsonNode schema) {
        boolean hasKeyword = schema.path("pattern").isString()
                || schema.has("patternProperties")
                || schema.propertyNames().stream().anyMatch(name -> name.startsWith("$"));
        return !hasKeyword && schema.valueStream().allMatch(TransformActions::isPlain);
    }

    private Action start(ActionBuilder action, Function<Arguments, Task> plan) {
        return action.starts((arguments, job) -> {
            String input = job.requireTextFrom(INPUT);
            if (input.length() > MAX_INPUT_LENGTH) {
                throw new Refusal(
                        Code.INPUT_TOO_LARGE,
                        "The text has " + input.length() + " characters, and a transform takes " + MAX_INPUT_LENGTH
                                + ". Send a part of it.");
            }
            run(Objects.requireNonNull(model), plan.apply(arguments), input, job);
        });
    }

    private void run(Model asked, Task task, String input, Job job) {
        if (!slots.tryAcquire()) {
            throw new Refusal(Code.BUSY, MAX_AT_ONCE + " transforms are running. Try again when one has ended.");
        }
        Futures.whenDone(job.gone(), slots::release);
        Futures.whenDone(
                job.gone(),
                time.after(
                        asked.patience(),
                        () -> job.fail(new Refusal(
                                Code.TIMED_OUT,
                                "The model did not answer within "
                                        + asked.patience().toSeconds() + " s. Send less, or try later."))));
        CompletableFuture<JsonNode> answer =
                new Inquiry(asked, task.schema(), task.check()).ask(task.instruction(), input);
        Futures.whenDone(job.gone(), () -> answer.cancel(false));
        job.follow(answer.thenApply(value -> Json.MAPPER.createObjectNode().set(task.field(), value)));
    }
}
