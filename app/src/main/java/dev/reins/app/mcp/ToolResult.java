package dev.reins.app.mcp;

import dev.reins.app.wire.client.Receipts;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import io.modelcontextprotocol.modern.McpSchema;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a tool tells the model: one JSON object as text, then any images. Some clients drop one beside structured content. */
final class ToolResult {
    static final String IMAGE = "image_base64";

    private static final int MAX_IMAGE_CHARACTERS = 900_000;
    private static final int MAX_IMAGE_SIDE = 2000;
    private static final String PNG_START = "iVBOR";

    private final ObjectNode body = Json.MAPPER.createObjectNode();
    private final List<String> images = new ArrayList<>();
    private boolean isError;

    /** How many times too long an observation's sides are for some clients; 1 or less if it fits. */
    static double excessOf(JsonNode observation) {
        int side = Math.max(
                observation.path("width").asInt(0), observation.path("height").asInt(0));
        double bulk = (double) observation.path(IMAGE).asString("").length() / MAX_IMAGE_CHARACTERS;
        return Math.max((double) side / MAX_IMAGE_SIDE, Math.sqrt(bulk));
    }

    static ObjectNode problem(Refusal refusal) {
        return problem(refusal.code().wireName(), refusal.getMessage());
    }

    static ObjectNode problem(String code, String message) {
        return Json.MAPPER.createObjectNode().put("code", code).put("message", message);
    }

    ObjectNode body() {
        return body;
    }

    void markAsError() {
        isError = true;
    }

    void refuse(ObjectNode problem) {
        body.set("error", problem);
        markAsError();
    }

    /** Makes a job's outcome the whole result. */
    void report(JsonNode answer) {
        body.setAll(summaryOf(answer));
        heed(answer);
    }

    /** A job that failed or was cancelled makes the result an error. */
    void heed(JsonNode answer) {
        isError |= Receipts.isIn("failed", answer) || Receipts.isIn("cancelled", answer);
    }

    /** A receipt, flattened. An image in it moves to this result. */
    ObjectNode summaryOf(JsonNode answer) {
        String id = answer.path("id").asString("");
        ObjectNode summary = Json.MAPPER.createObjectNode().put("id", id);
        summary.put("invocation_id", Receipts.numberOf(answer))
                .setAll(Receipts.updateOf(answer).asObject());
        JsonNode output = summary.remove("output");
        if (output != null) {
            JsonNode value = withoutImage(output.path("value"));
            summary.set("result", Terse.value(answer.path("provider").asString(""), id, value));
            if (!output.path("resources").isEmpty()) {
                summary.set("resources", output.get("resources"));
            }
        }
        if (Receipts.isRunning(answer)) {
            summary.put(
                    "next",
                    "It has not ended; it may be waiting for the supervisor. Follow it with job_status, and do not send it again.");
        }
        return summary;
    }

    /** The same for one step among many, whose number matters only while it runs. */
    ObjectNode stepOf(JsonNode answer) {
        ObjectNode summary = summaryOf(answer);
        return Receipts.isRunning(answer) ? summary : summary.remove(List.of("invocation_id", "resources"));
    }

    McpSchema.CallToolResult build() {
        McpSchema.CallToolResult.Builder result = McpSchema.CallToolResult.builder()
                .addContent(McpSchema.TextContent.builder(Json.MAPPER.writeValueAsString(body))
                        .build())
                .isError(isError);
        for (String image : images) {
            String type = image.startsWith(PNG_START) ? "image/png" : "image/jpeg";
            result.addContent(McpSchema.ImageContent.builder(image, type).build());
        }
        return result.build();
    }

    private JsonNode withoutImage(JsonNode value) {
        if (!value.hasNonNull(IMAGE)) {
            return value;
        }
        long characters = images.stream().mapToLong(String::length).sum()
                + value.get(IMAGE).asString("").length();
        if (excessOf(value) > 1 || characters > MAX_IMAGE_CHARACTERS) {
            return value.asObject().put(IMAGE, "left out, as it is too large; observe again with a smaller max_width");
        }
        images.add(value.asObject().remove(IMAGE).asString());
        return value;
    }
}
