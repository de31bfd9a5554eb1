package dev.reins.app.mcp;

import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.Row;
import dev.reins.engine.grounding.TargetParams;
import dev.reins.engine.provider.input.InputParams;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Actions as one line each, such as {@code hold_key(key, duration_ms) Holds a key down for a time.} */
final class Synopses {
    static final String LEGEND =
            "? marks what is optional. TARGET is x and y, or mark; observation picks an earlier frame for them.";

    private static final String TARGET = TargetParams.PLAIN.params().stream()
            .map(param -> param.name() + "?")
            .collect(Collectors.joining(", "));

    private Synopses() {}

    /** A parameter's choices are spelt out the first time alone. */
    static List<String> of(List<Row> rows) {
        Set<String> spelt = new HashSet<>();
        List<String> lines = new ArrayList<>();
        for (Row row : rows) {
            List<String> params = new ArrayList<>();
            for (ParamRow param : row.params()) {
                String name = param.name() + (param.required() ? "" : "?");
                String withChoices = name + ": " + String.join("|", param.choices());
                if (!param.equals(InputParams.SUBGOAL.row())) {
                    params.add(!param.choices().isEmpty() && spelt.add(withChoices) ? withChoices : name);
                }
            }
            lines.add("%s(%s) %s"
                    .formatted(row.id(), String.join(", ", params).replace(TARGET, "TARGET"), purposeOf(row)));
        }
        return lines;
    }

    static String purposeOf(Row row) {
        return row.subtitle().isEmpty() ? row.title() : row.subtitle();
    }
}
