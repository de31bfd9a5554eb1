package dev.reins.app.cli;

import dev.reins.app.command.Harmless;
import dev.reins.app.command.Table;
import dev.reins.app.command.Typed;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Contract;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Row;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(description = "Explain one action and its arguments.")
final class ShowCommand extends ClientCommand {
    @Parameters(index = "0", paramLabel = "PROVIDER")
    private String provider;

    @Parameters(index = "1", paramLabel = "ID")
    private String id;

    @Override
    int run(WireClient engine) {
        JsonNode found = Rows.at(engine, provider, id)
                .orElseThrow(() -> new Refusal(Code.UNKNOWN_ACTION, "You have no such action."));
        if (json) {
            print(found);
            return SUCCESS;
        }
        Row row = Json.MAPPER.treeToValue(found, Row.class);
        line(row.title() + ". " + row.subtitle());
        Contract contract = row.contract();
        if (contract != null) {
            line("Permission: " + contract.permission() + ". Risk: " + Json.word(contract.risk()) + ". Result: "
                    + contract.result());
            if (contract.unavailableBecause() != null) {
                line("Unavailable now: " + contract.unavailableBecause());
            }
        }
        if (!row.params().isEmpty()) {
            Table table = new Table("ARGUMENT", "VALUE", "MEANING");
            row.params().forEach(param -> table.add(param.name(), Rows.valuesOf(param), param.description()));
            line("");
            table.print(out());
        }
        line("");
        line("Example: " + address.command(example(row)));
        return SUCCESS;
    }

    private static String example(Row row) {
        StringBuilder words =
                new StringBuilder("actions invoke " + Typed.quoted(row.provider()) + " " + Typed.quoted(row.id()));
        if (row.params().stream().anyMatch(param -> param.type() == ParamType.SECRET)) {
            return words + " --args-stdin --wait";
        }
        for (ParamRow param : row.params()) {
            if (param.required() || param.name().startsWith("confirm")) {
                JsonNode value = param.schema().path("examples").path(0);
                words.append(' ').append(Typed.quoted(param.name() + "=" + value.stringValue(value.toString())));
            }
        }
        return words + " --wait";
    }

    private void line(String text) {
        out().println(Harmless.line(text));
    }
}
