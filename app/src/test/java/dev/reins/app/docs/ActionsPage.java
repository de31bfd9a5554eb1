package dev.reins.app.docs;

import dev.reins.app.wire.client.Rows;
import dev.reins.engine.action.Contract;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the reference page from the owner's catalogue. */
final class ActionsPage {
    private static final String START = """
            # Actions

            Every built-in action, as the owner sees them under the default settings. An agent's catalogue has only those
            that it may use. Some actions exist only while there is something to act on, such as the
            [answers to a prompt](protocol.md#prompts). `reins actions list` shows what is there now.

            A key is a position, named as in W3C `KeyboardEvent.code` (`KeyW`, `ShiftLeft`, `Numpad9`) or by a common alias
            (`shift`, `esc`), in any letter case. A single character means the key that types it. Coordinates are pixels of
            the caller's latest whole observation, or of the window's client area before it has one.
            """;

    private ActionsPage() {}

    static String of(List<Row> rows, String command) {
        StringBuilder page =
                new StringBuilder(START).append("\nThis page is generated from the declarations: `" + command + "`\n");
        Map<String, List<Row>> providers =
                rows.stream().collect(Collectors.groupingBy(Row::provider, LinkedHashMap::new, Collectors.toList()));
        page.append("\n| Provider | Actions |\n|---|---|\n");
        providers.forEach((provider, own) -> page.append("| [%s](#%s) | %s |\n"
                .formatted(
                        provider,
                        provider,
                        own.stream().map(row -> "`" + row.id() + "`").collect(Collectors.joining(", ")))));
        providers.forEach((provider, own) -> {
            page.append("\n## ").append(provider).append('\n');
            own.forEach(row -> page.append(sectionFor(row)));
        });
        return page.toString();
    }

    private static String sectionFor(Row row) {
        Contract contract = row.contract();
        StringBuilder section = new StringBuilder("\n### `%s %s`\n\n%s\n\nPermission: `%s`. Risk: `%s`. Result: %s\n"
                .formatted(
                        row.provider(),
                        row.id(),
                        row.subtitle().isEmpty() ? row.title() + "." : row.subtitle(),
                        contract.permission(),
                        Json.word(contract.risk()),
                        contract.result()));
        if (!row.params().isEmpty()) {
            section.append("\n| Argument | Value | Meaning |\n|---|---|---|\n");
            row.params()
                    .forEach(param -> section.append("| `%s` | %s | %s |\n"
                            .formatted(
                                    param.name(),
                                    cell(Rows.valuesOf(param)),
                                    cell(param.description() + exampleOf(param)))));
        }
        return section.toString();
    }

    private static String exampleOf(ParamRow param) {
        boolean isNested = param.type() == ParamType.ARRAY || param.type() == ParamType.OBJECT;
        return isNested ? " Example: `" + param.schema().at("/examples/0") + "`" : "";
    }

    private static String cell(String text) {
        return text.replace("|", "\\|").replace('\n', ' ');
    }
}
