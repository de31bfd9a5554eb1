package dev.reins.engine.action;

import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * A parameter as a listing shows it.
 *
 * @param schema JSON Schema, with bounds, {@code default} and {@code examples}; {@code format: "key"} marks a key's name
 */
public record ParamRow(
        String name, ParamType type, boolean required, String description, List<String> choices, JsonNode schema) {}
