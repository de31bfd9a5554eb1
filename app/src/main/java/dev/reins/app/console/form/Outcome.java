package dev.reins.app.console.form;

import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import dev.reins.engine.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A receipt in words.
 *
 * @param message a sentence, or nothing
 * @param result JSON, with long strings and lists cut, or nothing
 */
record Outcome(String word, Tone tone, String message, String result) {
    private static final int MAX_STRING = 200;
    private static final int MAX_ITEMS = 50;
    private static final int MAX_RESULT = 20_000;

    static Outcome of(Invocation.Receipt receipt) {
        return switch (receipt.update()) {
            case Update.Accepted _ -> new Outcome("Running", Tone.ACCENT, "", "");
            case Update.Progress progress ->
                new Outcome("Running", Tone.ACCENT, Words.line(Words.title(progress.phase())), "");
            case Update.Succeeded(Update.Output output) ->
                new Outcome("Succeeded", Tone.SUCCESS, "", shown(output.value()));
            case Update.Cancelled(String message) ->
                new Outcome("Cancelled", Tone.WARNING, Words.line(message, 600), "");
            case Update.Failed(Update.Problem error) ->
                new Outcome(
                        receipt.brokerInvocationId() == Invoker.NO_JOB ? "Refused" : "Failed",
                        Tone.DANGER,
                        Json.word(error.code()) + ": " + Words.line(error.message(), 600),
                        "");
        };
    }

    private static String shown(JsonNode value) {
        if (value.isNull() || (value.isContainer() && value.isEmpty())) {
            return "";
        }
        String json = Words.json(abridged(value));
        return json.length() > MAX_RESULT ? json.substring(0, MAX_RESULT) + "…" : json;
    }

    private static JsonNode abridged(JsonNode value) {
        if (value.isString()) {
            return Json.MAPPER.getNodeFactory().stringNode(Words.line(value.stringValue(), MAX_STRING));
        }
        if (value.isArray()) {
            ArrayNode items = Json.MAPPER.createArrayNode();
            value.valueStream().limit(MAX_ITEMS).map(Outcome::abridged).forEach(items::add);
            return value.size() > MAX_ITEMS ? items.add("… and " + (value.size() - MAX_ITEMS) + " more") : items;
        }
        if (value.isObject()) {
            ObjectNode fields = Json.MAPPER.createObjectNode();
            value.forEachEntry((name, field) -> fields.set(Words.line(name, MAX_STRING), abridged(field)));
            return fields;
        }
        return value;
    }
}
