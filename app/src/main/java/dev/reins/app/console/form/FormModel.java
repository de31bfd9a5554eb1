package dev.reins.app.console.form;

import dev.reins.app.command.Harmless;
import dev.reins.app.command.Typed;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Words;
import dev.reins.app.instance.Instance;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Row;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The arguments that a person is putting together for one action. The action's own declaration judges them. */
final class FormModel {
    private final Row row;
    private final @Nullable String revision;
    private final Consumer<JsonNode> judge;
    private final List<Field> fields;
    private boolean tried;

    /** {@code judge} throws the refusal that these arguments would get, and has no effect. */
    FormModel(Row row, @Nullable String revision, Consumer<JsonNode> judge) {
        this.revision = revision;
        this.row = row;
        this.judge = judge;
        fields = row.params().stream().map(Field::new).toList();
        for (Field field : fields) {
            if (field.param().required() && field.param().type() == ParamType.BOOLEAN) {
                field.text().set("false");
            }
            field.text().subscribe((_, _) -> check());
        }
        check();
    }

    List<Field> fields() {
        return fields;
    }

    /** The field for y, if this is the x of a point. */
    Optional<Field> partnerOf(Field field) {
        String name = field.name();
        return name.equals("x") || name.endsWith("_x")
                ? named(name.substring(0, name.length() - 1) + "y")
                : Optional.empty();
    }

    /** A picked point replaces whatever else named that target. */
    void pick(Field x, Point point) {
        x.text().set(String.valueOf(point.x()));
        partnerOf(x).ifPresent(y -> y.text().set(String.valueOf(point.y())));
        String prefix = x.name().substring(0, x.name().length() - 1);
        named(prefix + "mark").ifPresent(mark -> mark.text().set(""));
        named("observation").ifPresent(observation -> observation.text().set(String.valueOf(Target.THE_WINDOW)));
    }

    /** The call, if it is valid. From now on a required field that is empty says so too. */
    Optional<Call> submit() {
        tried = true;
        return check()
                ? Optional.of(new Call(row.provider(), row.id(), arguments(_ -> true), revision))
                : Optional.empty();
    }

    boolean hasSecrets() {
        return fields.stream()
                .anyMatch(field -> field.holdsSecret() && field.value().isPresent());
    }

    /** The request for a socket, without any secret. */
    String asJson() {
        ObjectNode request = Json.MAPPER
                .createObjectNode()
                .put("op", "actions_invoke")
                .put("provider", row.provider())
                .put("id", row.id());
        if (revision != null) {
            request.put("revision", revision);
        }
        return Harmless.json(
                request.set("args", arguments(field -> !field.holdsSecret())).toString());
    }

    /** The command for a shell, without any secret. */
    String asCommand(String program, Instance instance) {
        List<String> words = new ArrayList<>(List.of(program, "actions", "invoke", row.provider(), row.id()));
        ObjectNode arguments = arguments(field -> !field.holdsSecret());
        if (arguments
                .valueStream()
                .anyMatch(value ->
                        value.isContainer() || Field.spelling(value).chars().anyMatch(Excerpt::isSteering))) {
            words.addAll(List.of("--args-json", Harmless.json(arguments.toString())));
        } else {
            arguments.forEachEntry((name, value) -> words.add(name + "=" + Field.spelling(value)));
        }
        if (revision != null) {
            words.addAll(List.of("--revision", revision));
        }
        words.add("--wait");
        if (row.contract() != null && row.contract().permission().equals("owner")) {
            words.add("--owner");
        }
        return words.stream().map(Typed::quoted).collect(Collectors.joining(" ")) + instance.option();
    }

    private Optional<Field> named(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    private ObjectNode arguments(Predicate<Field> wanted) {
        ObjectNode arguments = Json.MAPPER.createObjectNode();
        fields.stream()
                .filter(wanted)
                .forEach(field -> field.value().ifPresent(value -> arguments.set(field.name(), value)));
        return arguments;
    }

    /** Gives each field its problem, and returns whether all are right. */
    private boolean check() {
        boolean allRight = true;
        for (Field field : fields) {
            boolean isMissing = field.value().isEmpty() && field.param().required();
            String problem = isMissing
                    ? "This is required."
                    : field.value().map(value -> problemWith(field, value)).orElse("");
            field.problem().set(isMissing && !tried ? "" : problem);
            allRight &= problem.isEmpty();
        }
        return allRight;
    }

    /** A refusal names only the first fault, so each field is judged among valid examples of the others. */
    private String problemWith(Field field, JsonNode value) {
        ObjectNode trial = Json.MAPPER.createObjectNode();
        fields.stream()
                .filter(other -> other.param().required())
                .forEach(other -> trial.set(other.name(), other.example()));
        try {
            judge.accept(trial.set(field.name(), value));
            return "";
        } catch (Refusal refusal) {
            String message = refusal.getMessage();
            return refusal.code() == Code.INVALID_ARGUMENTS && message.startsWith(field.name() + " ")
                    ? Words.line(
                            "This" + message.substring(field.name().length()).replaceFirst(" Example: .*", ""))
                    : "";
        }
    }
}
