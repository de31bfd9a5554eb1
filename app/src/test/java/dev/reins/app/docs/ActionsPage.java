package dev.reins.app.docs;

import dev.reins.app.wire.client.Rows;
import dev.reins.engine.action.Contract;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.input.InputActions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the reference page from the owner's catalogue. */
final class ActionsPage {
    private static final int COMMON_FROM = 4;
    private static final String START = """
            # Actions

            Every built-in action, as the owner sees them under the default settings. An agent's catalogue has only those
            that it may use. Some actions exist only while there is something to act on, such as the
            [answers to a prompt](protocol.md#prompts). `reins actions list` shows what is there now.

            [Keys](settings.md#keys) are positions, such as `KeyW`. Coordinates are pixels of the caller's latest whole
            [observation](observing.md), or of the window's client area before it has one.
            """;

    private ActionsPage() {}

    static String of(List<Row> rows, String command) {
        StringBuilder page =
                new StringBuilder(START).append("\nThis page is generated from the declarations: `" + command + "`\n");
        Map<String, List<Row>> providers =
                rows.stream().collect(Collectors.groupingBy(Row::provider, LinkedHashMap::new, Collectors.toList()));
        page.append("\n| Provider | Actions |\n|---|---|\n");
        providers.forEach((provider, own) -> page.append("| [%s](#%s) | %s |\n"
                .formatted(provider, provider, quoted(own.stream().map(Row::id)))));

        List<ParamRow> common = commonTo(providers.get(InputActions.PROVIDER));
        page.append("\n## Common arguments\n").append(tableOf(common));
        providers.forEach((provider, own) -> {
            page.append("\n## ").append(provider).append('\n');
            own.forEach(row -> page.append(sectionFor(row, common)));
        });
        return page.toString();
    }

    private static List<ParamRow> commonTo(List<Row> rows) {
        List<ParamRow> all = rows.stream().flatMap(row -> row.params().stream()).toList();
        return all.stream()
                .filter(param -> Collections.frequency(all, param) >= COMMON_FROM)
                .distinct()
                .toList();
    }

    private static String sectionFor(Row row, List<ParamRow> common) {
        Contract contract = row.contract();
        String shared = quoted(row.params().stream().filter(common::contains).map(ParamRow::name));
        return "\n### `%s %s`\n\n%s%s\nPermission: `%s`. Risk: `%s`. Result: %s\n%s"
                .formatted(
                        row.provider(),
                        row.id(),
                        row.subtitle().isEmpty() ? row.title() + "." : row.subtitle(),
                        shared.isEmpty() ? "" : " [Common arguments](#common-arguments): " + shared + ".",
                        contract.permission(),
                        Json.word(contract.risk()),
                        contract.result(),
                        tableOf(row.params().stream()
                                .filter(param -> !common.contains(param))
                                .toList()));
    }

    private static String tableOf(List<ParamRow> params) {
        if (params.isEmpty()) {
            return "";
        }
        return params.stream()
                .map(param -> "| `%s` | %s | %s |\n"
                        .formatted(
                                param.name(), cell(Rows.valuesOf(param)), cell(param.description() + exampleOf(param))))
                .collect(Collectors.joining("", "\n| Argument | Value | Meaning |\n|---|---|---|\n", ""));
    }

    private static String quoted(Stream<String> names) {
        return names.map(name -> "`" + name + "`").collect(Collectors.joining(", "));
    }

    private static String exampleOf(ParamRow param) {
        boolean isNested = param.type() == ParamType.ARRAY || param.type() == ParamType.OBJECT;
        return isNested ? " Example: `" + param.schema().at("/examples/0") + "`" : "";
    }

    private static String cell(String text) {
        return text.replace("|", "\\|").replace('\n', ' ');
    }
}
