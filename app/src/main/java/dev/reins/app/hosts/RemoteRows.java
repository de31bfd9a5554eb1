package dev.reins.app.hosts;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Contract;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Reads another host's rows. It may be a different program, so whatever is unknown gets the most careful reading. */
final class RemoteRows {
    private RemoteRows() {}

    static ActionBuilder declare(String host, JsonNode row, List<Param<?>> params) {
        String provider = row.path("provider").asString("");
        JsonNode contract = row.path("contract");
        ActionBuilder action = Action.declare(
                        host,
                        provider + "/" + row.path("id").asString(""),
                        row.path("title").asString(""))
                .help(row.path("subtitle").asString(""))
                .resource(provider)
                .params(params)
                .risk(constant(Risk.class, contract.path("risk"), Risk.DESTRUCTIVE))
                .returns(contract.path("result").asString("What the host answers."))
                // A secret that the host gives only once, such as a token, must not be kept here either.
                .tags(LinkedHost.LINKED, hasTag(row, Jobs.PRIVATE_RESULT) ? Jobs.PRIVATE_RESULT : Jobs.LARGE_RESULT);
        if (contract.hasNonNull("unavailable_because")) {
            Optional<Refusal> obstacle = Optional.of(new Refusal(
                    Code.ACTION_UNAVAILABLE, contract.get("unavailable_because").asString("")));
            action.unavailableWhen(_ -> obstacle);
        }
        // The host has the last word on confirmation. Declaring it here is what makes a form ask for it.
        JsonNode confirmation = contract.path("confirmation");
        return switch (constant(
                Contract.Confirmation.Mode.class, confirmation.path("mode"), Contract.Confirmation.Mode.NONE)) {
            case NONE -> action;
            case CONFIRM -> action.confirm();
            case PHRASE ->
                confirmation.hasNonNull("phrase")
                        ? action.confirmByTyping(confirmation.get("phrase").asString(""))
                        : action;
        };
    }

    static List<Param<?>> paramsOf(JsonNode row) {
        return row.path("params").valueStream().<Param<?>>map(RemoteRows::param).toList();
    }

    /** Rows that the host itself has from a link are left out, or two hosts that link each other would never stop growing. */
    static boolean isItsOwn(JsonNode row) {
        return !hasTag(row, LinkedHost.LINKED);
    }

    private static boolean hasTag(JsonNode row, String wanted) {
        return row.at("/contract/tags")
                .valueStream()
                .anyMatch(tag -> tag.asString("").equals(wanted));
    }

    private static Param<JsonNode> param(JsonNode param) {
        ParamType type =
                constant(ParamType.class, param.has("type") ? param.get("type") : param.path("ty"), ParamType.TEXT);
        return Params.unchecked(new ParamRow(
                param.path("name").asString(""),
                type,
                param.path("required").asBoolean(false),
                param.path("description").asString(""),
                param.path("choices")
                        .valueStream()
                        .map(choice -> choice.asString(""))
                        .toList(),
                param.path("schema").isObject() ? param.get("schema") : Json.MAPPER.createObjectNode()));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonNode word, E otherwise) {
        return EnumSet.allOf(type).stream()
                .filter(constant -> constant.name().equalsIgnoreCase(word.asString("")))
                .findFirst()
                .orElse(otherwise);
    }
}
