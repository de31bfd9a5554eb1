package dev.reins.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(description = "List what you may do, do it, and follow the job.", synopsisSubcommandLabel = "COMMAND")
public final class ActionsCommand {
    /** Not named in the annotation, which would have every one of them read for each call. */
    public static Map<String, Class<?>> commands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("list", ListCommand.class);
        commands.put("show", ShowCommand.class);
        commands.put("invoke", InvokeCommand.class);
        commands.put("status", StatusCommand.class);
        commands.put("cancel", CancelCommand.class);
        commands.put("session", SessionCommand.class);
        return commands;
    }
}
