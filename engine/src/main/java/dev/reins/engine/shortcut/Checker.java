package dev.reins.engine.shortcut;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Content;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.broker.Broker;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/** Checks a shortcut against the actions' declarations, and works out the grant that it needs. */
public final class Checker {
    static final String INPUT = "input";

    private final Shortcut shortcut;
    private final Map<String, Action> earlier = new LinkedHashMap<>();
    private final Set<Capability> capabilities = EnumSet.noneOf(Capability.class);

    private Checker(Shortcut shortcut) {
        this.shortcut = shortcut;
    }

    /** Only what {@code viewer} can see exists. */
    public static Warrant check(Shortcut shortcut, Catalogue catalogue, Caller viewer) {
        if (shortcut.inputs().stream().map(Shortcut.Input::name).distinct().count()
                < shortcut.inputs().size()) {
            throw invalid("Two inputs have one name.");
        }
        if (shortcut.dailyAt() != null && !shortcut.inputs().isEmpty()) {
            throw invalid("A scheduled run has nobody to give it inputs. Drop them, or daily_at.");
        }
        Checker checker = new Checker(shortcut);
        for (Shortcut.Step step : shortcut.steps()) {
            try {
                checker.check(step, catalogue.resolve(viewer, step.provider(), step.id()), viewer);
            } catch (Refusal refusal) {
                throw refusal.aboutStep(checker.earlier.size(), step.name());
            }
        }
        return new Warrant(
                List.copyOf(checker.capabilities),
                checker.earlier.values().stream()
                        .map(Warrant.Use::of)
                        .distinct()
                        .toList());
    }

    private void check(Shortcut.Step step, Action action, Caller viewer) {
        if (step.name().equals(INPUT) || earlier.containsKey(step.name())) {
            throw invalid("Its name is taken. Give each step one of its own, and not \"input\".");
        }
        if (action.permission().ownerOnly()
                || action.provider().equals("shortcuts")
                || action.tags().contains(Broker.UNLOGGED)) {
            throw invalid(
                    "That action cannot be a step: a shortcut does only what an agent could, and runs no other shortcut.");
        }
        Map<String, ParamRow> params =
                action.compactRow(0).params().stream().collect(Collectors.toMap(ParamRow::name, param -> param));
        ObjectNode trial = action.confirmed(step.args());
        for (ParamRow param : params.values()) {
            if (param.type() == ParamType.SECRET && step.args().has(param.name())) {
                throw invalid(param.name()
                        + " is a secret, and a shortcut stores none. Bind it to an input of the type secret.");
            }
        }
        step.bind().forEach((name, source) -> {
            ParamRow param = params.get(name);
            if (param == null || trial.has(name)) {
                throw invalid("bind names " + Excerpt.of(name)
                        + ", which is no parameter of the action, or has a value already.");
            }
            requireFits(source, param);
            trial.set(name, param.schema().at("/examples/0"));
        });
        Arguments arguments = action.read(trial);
        action.contentSlot()
                .filter(slot -> arguments.find(slot.param()).isPresent())
                .ifPresent(this::requireContent);
        capabilities.addAll(action.capabilitiesFor(viewer, arguments));
        earlier.put(step.name(), action);
    }

    private void requireFits(String source, ParamRow param) {
        Optional<ParamType> type = typeOf(source.split("\\.", -1));
        boolean fits = type.isEmpty()
                || type.get() == param.type()
                || (type.get() == ParamType.INTEGER && param.type() == ParamType.NUMBER);
        if (!fits) {
            throw invalid("%s is of the type %s, and %s takes %s."
                    .formatted(source, Json.word(type.orElseThrow()), param.name(), Json.word(param.type())));
        }
    }

    /** Empty where the action does not declare it; the parameter then checks the value when it comes. */
    private Optional<ParamType> typeOf(String[] path) {
        if (path[0].equals(INPUT)) {
            return Optional.of(shortcut.inputs().stream()
                    .filter(input -> path.length == 2 && input.name().equals(path[1]))
                    .findFirst()
                    .orElseThrow(() -> invalid("There is no input " + Excerpt.of(path[1]) + "."))
                    .type());
        }
        Action source = earlier.get(path[0]);
        if (source == null) {
            throw invalid("There is no earlier step " + Excerpt.of(path[0]) + ".");
        }
        Map<String, ParamType> fields = source.resultFields();
        if (!fields.isEmpty() && !fields.containsKey(path[1])) {
            throw invalid("The result of " + path[0] + " has no " + Excerpt.of(path[1]) + ". It has "
                    + String.join(", ", fields.keySet()) + ".");
        }
        return path.length == 2 ? Optional.ofNullable(fields.get(path[1])) : Optional.empty();
    }

    private void requireContent(Content.Slot slot) {
        Optional<Content.Kind> offered =
                earlier.values().stream().reduce((_, last) -> last).flatMap(Action::contentKind);
        slot.take(offered.map(kind -> new Content(kind, "")).stream().toList());
    }

    private static Refusal invalid(String message) {
        return new Refusal(Code.INVALID_ARGUMENTS, message);
    }
}
