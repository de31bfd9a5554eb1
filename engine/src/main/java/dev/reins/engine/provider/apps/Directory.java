package dev.reins.engine.provider.apps;

import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Params;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.sight.Labelled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an app offers, as it describes it. Reading one checks it whole. */
final class Directory {
    private static final int MAX_ACTIONS = 10_000;

    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9._:-]*");
    private static final int LONGEST_TIMEOUT_MS = 120_000;

    private static final Param<String> ID =
            word("id", "Letters, digits and . _ : -").example("score");
    private static final Param<String> TITLE =
            Params.text("title", "What a person would call it.", 120).optional();
    private static final Param<String> HELP =
            Params.text("description", "What it is, or does.", 1000).optional();
    private static final Param<String> NAME =
            word("name", "The parameter's name.").example("item");
    private static final Param<ParamType> TYPE =
            Params.choice("type", "Its type.", ParamType.class).orElse("text");
    private static final Param<Boolean> REQUIRED =
            Params.flag("required", "Whether a call must give it.").orElse(true);
    private static final Param<List<String>> CHOICES = Params.array(
                    "choices", "The only values that text may have.", Params.text("choice", "", 120), 1, 200)
            .optional();
    private static final Param<Double> MINIMUM = Params.number(
                    "minimum", "The least number.", -Params.WIDEST, Params.WIDEST)
            .orElse(-Params.WIDEST);
    private static final Param<Double> MAXIMUM = Params.number(
                    "maximum", "The greatest number.", -Params.WIDEST, Params.WIDEST)
            .orElse(Params.WIDEST);
    private static final Param<List<Param<?>>> PARAMS = Params.<Param<?>>array(
                    "params",
                    "Its parameters.",
                    Params.object("param", "", NAME, TYPE, REQUIRED, HELP, CHOICES, MINIMUM, MAXIMUM)
                            .map(Directory::param),
                    0,
                    32)
            .orElse(List.of());
    private static final Param<Effect> RISK = Params.choice(
                    "risk", "What it can do. An agent's call to a destructive one waits for a person.", Effect.class)
            .orElse("destructive");
    private static final Param<String> PHRASE =
            Params.text("phrase", "What a caller must type to confirm it.", 200).optional();
    private static final Param<Integer> TIMEOUT = Params.integer(
                    "timeout_ms", "How long a call may take.", 1, LONGEST_TIMEOUT_MS)
            .orElse(10_000);
    private static final Param<List<Operation>> ACTIONS = Params.array(
                    "actions",
                    "What can be done with it.",
                    Params.object("action", "", ID, TITLE, HELP, RISK, PHRASE, TIMEOUT, PARAMS)
                            .map(Directory::operation),
                    0,
                    MAX_ACTIONS)
            .orElse(List.of());
    private static final Param<Boolean> READABLE =
            Params.flag("readable", "Whether it answers read.").orElse(false);
    private static final Param<String> LABEL =
            Params.text("label", "What is written on it.", 120).example("Buy");
    private static final Param<Integer> X =
            Params.integer("x", "Pixels from the left of the window.", 0, Short.MAX_VALUE);
    private static final Param<Integer> Y = Params.integer("y", "Pixels from its top.", 0, Short.MAX_VALUE);
    private static final Param<Integer> WIDTH = Params.integer("width", "In pixels.", 1, Short.MAX_VALUE);
    private static final Param<Integer> HEIGHT = Params.integer("height", "In pixels.", 1, Short.MAX_VALUE);

    static final Param<List<Resource>> RESOURCES = Params.array(
                    "resources",
                    "The things in your app, each with its actions.",
                    Params.object("resource", "", ID, TITLE, HELP, READABLE, ACTIONS)
                            .map(Directory::resource),
                    0,
                    MAX_ACTIONS)
            .map(Directory::checked)
            .optional();
    static final Param<List<Labelled>> MARKS = Params.array(
                    "marks",
                    "What can be clicked in your window just now.",
                    Params.object("mark", "", LABEL, X, Y, WIDTH, HEIGHT)
                            .map(given -> new Labelled(
                                    given.get(LABEL),
                                    new Rect(given.get(X), given.get(Y), given.get(WIDTH), given.get(HEIGHT)))),
                    0,
                    200)
            .optional();
    static final Param<String> ITEM = Params.text(
                    "item", "One of the things that it lists. By default, the whole.", 256)
            .optional();

    enum Effect {
        READ,
        WRITE,
        DESTRUCTIVE
    }

    record Resource(String id, String title, List<Operation> operations) {}

    record Operation(
            String id,
            String title,
            String help,
            Effect effect,
            @Nullable String phrase,
            Duration timeout,
            List<Param<?>> params) {}

    private Directory() {}

    private static Resource resource(Arguments given) {
        String title = given.find(TITLE).orElse(given.get(ID));
        List<Operation> operations = new ArrayList<>(given.get(ACTIONS));
        if (given.get(READABLE)) {
            operations.addFirst(new Operation(
                    "read",
                    "Read " + title,
                    given.find(HELP).orElse(""),
                    Effect.READ,
                    null,
                    Duration.ofSeconds(10),
                    List.of(ITEM)));
        }
        requireDistinct("action", operations.stream().map(Operation::id));
        return new Resource(given.get(ID), title, operations);
    }

    private static Operation operation(Arguments given) {
        requireDistinct(
                "parameter",
                Stream.concat(
                        Stream.of("confirm", "confirmation_phrase"),
                        given.get(PARAMS).stream().map(Param::name)));
        return new Operation(
                given.get(ID),
                given.find(TITLE).orElse(given.get(ID)),
                given.find(HELP).orElse(""),
                given.get(RISK),
                given.find(PHRASE).orElse(null),
                Duration.ofMillis(given.get(TIMEOUT)),
                given.get(PARAMS));
    }

    private static Param<?> param(Arguments given) {
        String name = given.get(NAME);
        String help = given.find(HELP).orElse("");
        long least = (long) Math.ceil(given.get(MINIMUM));
        long greatest = (long) Math.floor(given.get(MAXIMUM));
        if (given.get(MINIMUM) > given.get(MAXIMUM) || (given.get(TYPE) == ParamType.INTEGER && least > greatest)) {
            throw new BadValue("has no value from its minimum to its maximum");
        }
        Param<?> param = switch (given.get(TYPE)) {
            case TEXT ->
                given.find(CHOICES)
                        .<Param<?>>map(choices -> Params.oneOf(name, help, choices))
                        .orElseGet(() -> Params.ofType(name, help, ParamType.TEXT));
            case INTEGER -> Params.wideInteger(name, help, least, greatest);
            case NUMBER -> Params.number(name, help, given.get(MINIMUM), given.get(MAXIMUM));
            default -> Params.ofType(name, help, given.get(TYPE));
        };
        return given.get(REQUIRED) ? param : param.optional();
    }

    private static List<Resource> checked(List<Resource> resources) {
        requireDistinct("resource", resources.stream().map(Resource::id));
        if (resources.stream()
                        .mapToInt(resource -> resource.operations().size())
                        .sum()
                > MAX_ACTIONS) {
            throw new BadValue("may have " + MAX_ACTIONS + " actions in all");
        }
        return resources;
    }

    private static void requireDistinct(String kind, Stream<String> names) {
        Set<String> seen = new HashSet<>();
        names.filter(name -> !seen.add(name)).findFirst().ifPresent(name -> {
            throw new BadValue("has a " + kind + " whose name, " + Excerpt.of(name) + ", is taken");
        });
    }

    private static Param<String> word(String name, String description) {
        return Params.text(name, description, 64).map(text -> {
            if (!WORD.matcher(text).matches()) {
                throw new BadValue("must be letters, digits and . _ : -, not " + Excerpt.of(text));
            }
            return text;
        });
    }
}
