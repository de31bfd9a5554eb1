package dev.reins.app.manual;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** What the commands say of themselves, less what they hide. */
final class Declarations {
    private Declarations() {}

    static List<CommandSpec> subcommandsOf(CommandSpec command) {
        return command.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(subcommand -> !subcommand.usageMessage().hidden())
                .toList();
    }

    /** This command and all those below it, each before its own. */
    static Stream<CommandSpec> treeOf(CommandSpec command) {
        return Stream.concat(Stream.of(command), subcommandsOf(command).stream().flatMap(Declarations::treeOf));
    }

    static <T extends ArgSpec> List<T> shown(List<T> arguments) {
        return arguments.stream().filter(argument -> !argument.hidden()).toList();
    }

    /** As one line. Declarations break theirs with {@code %n}, for the terminal. */
    static String sentence(String... lines) {
        return String.join(" ", lines).replace("%n", " ").strip();
    }
}
