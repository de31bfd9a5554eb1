package dev.reins.engine.shortcut;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Signature;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Excerpt;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Named steps, as someone wrote them. It carries no authority.
 *
 * @param dailyAt a local time, such as {@code 07:30}
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Shortcut(
        String name,
        String description,
        List<Input> inputs,
        List<Step> steps,
        @Nullable String dailyAt) {
    private static final int MAX_LENGTH = 64_000;

    public static final Param<String> NAME = Params.text("name", "Letters, digits, dashes and underscores.", 64)
            .example("log-score")
            .map(text -> {
                if (!text.matches("\\w[\\w-]*")) {
                    throw new BadValue("must be letters, digits, dashes and underscores, not " + Excerpt.of(text));
                }
                return text;
            });

    private static final Param<String> DESCRIPTION =
            Params.text("description", "What it is for.", 500).optional();
    private static final Param<ParamType> TYPE =
            Params.choice("type", "Its type.", ParamType.class).orElse("text");
    private static final Param<List<Input>> INPUTS = Params.array(
                    "inputs",
                    "What a run must be given.",
                    Params.object("input", "", NAME, TYPE).map(given -> new Input(given.get(NAME), given.get(TYPE))),
                    0,
                    16)
            .orElse(List.of());
    private static final Param<String> PROVIDER =
            Params.text("provider", "The action's provider.", 64).example("notes");
    private static final Param<String> ID =
            Params.text("id", "The action's id.", 256).example("list");
    private static final Param<JsonNode> ARGS =
            Params.anyObject("args", "Its fixed arguments.").orElse(Map.of());
    private static final Param<Map<String, String>> BIND = Params.anyObject(
                    "bind",
                    "For each other parameter, its source: input.NAME, or STEP.FIELD of an earlier step's result.")
            .map(Shortcut::bindings)
            .orElse(Map.of());
    private static final Param<List<Step>> STEPS = Params.array(
            "steps",
            "The actions, run one after another.",
            Params.object("step", "", NAME, PROVIDER, ID, ARGS, BIND).map(Shortcut::step),
            1,
            100);
    private static final Param<String> DAILY_AT = Params.text(
                    "daily_at", "A local time at which to run it each day.", 8)
            .example("07:30")
            .optional()
            .map(text -> {
                try {
                    return LocalTime.parse(text.indexOf(':') == 1 ? "0" + text : text)
                            .toString();
                } catch (DateTimeParseException _) {
                    throw new BadValue("must be a time of day from 00:00 to 23:59, not " + Excerpt.of(text));
                }
            });

    public static final Param<Shortcut> PARAM = Params.object(
                    "shortcut", "The shortcut.", NAME, DESCRIPTION, INPUTS, STEPS, DAILY_AT)
            .map(given -> {
                if (given.shown().toString().length() > MAX_LENGTH) {
                    throw new BadValue("may have " + MAX_LENGTH + " characters of JSON");
                }
                return new Shortcut(
                        given.get(NAME),
                        given.find(DESCRIPTION).orElse(""),
                        given.get(INPUTS),
                        given.get(STEPS),
                        given.find(DAILY_AT).orElse(null));
            });

    public record Input(String name, ParamType type) {
        public Param<?> param() {
            return Params.ofType(name, "", type);
        }
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Step(String name, String provider, String id, JsonNode args, Map<String, String> bind) {}

    /** Reads what {@link Json#MAPPER} wrote of one. */
    public static Shortcut read(JsonNode json) {
        return new Signature(List.of(PARAM))
                .read(Json.MAPPER.createObjectNode().set(PARAM.name(), json))
                .get(PARAM);
    }

    public Shortcut unscheduled() {
        return new Shortcut(name, description, inputs, steps, null);
    }

    /** Consent is the owner's, given at the review, so none comes in with a step. */
    private static Step step(Arguments given) {
        JsonNode args = given.get(ARGS).deepCopy().asObject().without(List.of("confirm", "confirmation_phrase"));
        return new Step(given.get(NAME), given.get(PROVIDER), given.get(ID), args, given.get(BIND));
    }

    private static Map<String, String> bindings(JsonNode object) {
        Map<String, String> sources = new TreeMap<>();
        object.forEachEntry((param, source) -> sources.put(param, source.stringValue("")));
        if (!sources.values().stream().allMatch(source -> source.matches("[\\w-]+(\\.[\\w-]+)+"))) {
            throw new BadValue("must give each parameter a source such as \"input.page\" or \"summary.text\"");
        }
        return sources;
    }
}
