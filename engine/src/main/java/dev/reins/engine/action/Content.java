package dev.reins.engine.action;

import dev.reins.engine.json.Digests;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A piece of a result that the next step can take. An image's text is its base64. */
public record Content(Kind kind, String text) {
    public enum Kind {
        TEXT,
        IMAGE
    }

    /** Where an action's result holds its content: one value, or an array of several. */
    record Source(Kind kind, String pointer) {
        List<Content> in(JsonNode result) {
            JsonNode found = result.at(pointer);
            return (found.isArray() ? found.valueStream() : Stream.of(found))
                    .filter(value -> !value.isMissingNode() && !value.isNull())
                    .map(value -> new Content(kind, value.isString() ? value.stringValue() : value.toString()))
                    .toList();
        }
    }

    /** A parameter that takes content. Its value only asks for the hand-off, which replaces it. */
    public record Slot(Param<String> param, Kind kind) {
        public static Slot forText() {
            return new Slot(
                    Params.resource(
                                    "resource",
                                    "Takes the text content of your previous action's result, whatever address you give.")
                            .example("reins.content:previous")
                            .optional(),
                    Kind.TEXT);
        }

        /** Never picks among several. */
        public Content take(List<Content> offered) {
            if (offered.size() != 1 || offered.getFirst().kind() != kind) {
                String found = offered.size() == 1
                        ? Json.word(offered.getFirst().kind()) + " content"
                        : offered.size() + " pieces of content";
                throw new Refusal(
                        Code.CONTENT_UNAVAILABLE,
                        param.name() + " takes one piece of " + Json.word(kind)
                                + " content from the action just before, which gave " + found + ".");
            }
            return offered.getFirst();
        }
    }

    public String address() {
        return "reins.content:" + Digests.sha256(text.getBytes(StandardCharsets.UTF_8));
    }
}
