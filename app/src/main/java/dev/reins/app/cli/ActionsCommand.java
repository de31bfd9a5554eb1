package dev.reins.app.cli;

import picocli.CommandLine.Command;

@Command(
        description = "List what you may do, do it, and follow the job.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ListCommand.class,
            ShowCommand.class,
            InvokeCommand.class,
            StatusCommand.class,
            CancelCommand.class,
            SessionCommand.class
        })
public final class ActionsCommand {}
