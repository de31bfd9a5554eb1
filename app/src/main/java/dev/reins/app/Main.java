package dev.reins.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reins.app.cli.ActionsCommand;
import dev.reins.app.cli.AddressOptions;
import dev.reins.app.cli.PanicCommand;
import dev.reins.app.cli.ReadCommand;
import dev.reins.app.cli.StateDumpCommand;
import dev.reins.app.cli.WindowsCommand;
import dev.reins.app.command.Failure;
import dev.reins.app.command.Harmless;
import dev.reins.app.command.Version;
import dev.reins.app.demo.DemoCommand;
import dev.reins.app.doctor.DoctorCommand;
import dev.reins.app.launch.ConsoleCommand;
import dev.reins.app.launch.ServeCommand;
import dev.reins.app.manual.CompletionCommand;
import dev.reins.app.manual.ManualCommand;
import dev.reins.app.mcp.McpCommand;
import dev.reins.app.range.RangeCommand;
import dev.reins.app.recording.control.RecordingsCommand;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code reins} program. */
@Command(
        name = "reins",
        versionProvider = Version.class,
        header = {
            "Reins lets an agent play a game through typed actions, while a person supervises.",
            "",
            "  reins actions list                   what you may do now; never has an effect",
            "  reins actions invoke PROVIDER ID ... do one of those things, as a numbered job",
            "  reins actions status ID --wait       follow that job",
            "  reins panic                          stop everything",
            ""
        },
        footer = {
            "",
            "With no command, reins opens the console; reins -- COMMAND starts a game in it.",
            "Exit status: 0 success; 1 refused, failed or cancelled; 2 usage, or no engine."
        })
public final class Main {
    private static final String DEFAULT_COMMAND = "console";
    private static final String COMPLETION = "completion";
    private static final String MANUAL = "manual";
    private static final Set<String> ABOUT_EVERY_COMMAND = Set.of(COMPLETION, MANUAL);
    private static final String ACTIONS = "actions";
    private static final Set<String> SOCKET_CLIENTS = Set.of(ACTIONS, "read", "windows", "state-dump");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    /** In the order of the help. Naming a class here does not initialise it, or load what it uses. */
    private static Map<String, Class<?>> commands() {
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        // Engines and games.
        commands.put(DEFAULT_COMMAND, ConsoleCommand.class);
        commands.put("serve", ServeCommand.class);
        commands.put("demo", DemoCommand.class);
        commands.put("range", RangeCommand.class);

        // Clients.
        commands.put(ACTIONS, ActionsCommand.class);
        commands.put("mcp", McpCommand.class);
        commands.put("panic", PanicCommand.class);
        commands.put("read", ReadCommand.class);
        commands.put("windows", WindowsCommand.class);
        commands.put("state-dump", StateDumpCommand.class);

        // Tools.
        commands.put("doctor", DoctorCommand.class);
        commands.put("recordings", RecordingsCommand.class);
        commands.put(COMPLETION, CompletionCommand.class);
        commands.put(MANUAL, ManualCommand.class);
        return commands;
    }

    public static void main(String[] args) {
        // Otherwise picocli searches every jar for Groovy.
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Runs one command, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... given) {
        List<String> args = AddressOptions.movedBehindTheCommand(given);
        if (args.isEmpty() || isOptionOfDefaultCommand(args.getFirst())) {
            args.addFirst(DEFAULT_COMMAND);
        }
        int status = parserFor(args)
                .setOut(out)
                .setErr(err)
                // An argument such as @name is a game's or an action's, and no file of further arguments.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Main::reportUsage)
                .setExecutionExceptionHandler(Main::report)
                .execute(args.toArray(new String[0]));
        out.flush();
        err.flush();
        return status;
    }

    private static boolean isOptionOfDefaultCommand(String first) {
        return first.startsWith("-")
                && !List.of("-h", "--help", "-V", "--version").contains(first);
    }

    /** Reading a command's options takes milliseconds, so only the one in use is read. */
    private static CommandLine parserFor(List<String> args) {
        String command = args.getFirst();
        if (SOCKET_CLIENTS.contains(command)) {
            WireClient.prepareInBackground();
        }
        CommandLine parser = new CommandLine(new Main());
        addCommands(parser, commands(), ABOUT_EVERY_COMMAND.contains(command) ? "" : command);
        CommandLine actions = parser.getSubcommands().get(ACTIONS);
        if (actions != null) {
            addCommands(actions, ActionsCommand.commands(), args.size() > 1 ? args.get(1) : "");
        }
        return parser;
    }

    /** Adds them all if the word names none, for the help and for suggestions. */
    private static void addCommands(CommandLine parent, Map<String, Class<?>> commands, String word) {
        for (Map.Entry<String, Class<?>> entry : commands.entrySet()) {
            if (entry.getKey().equals(word) || !commands.containsKey(word)) {
                parent.addSubcommand(entry.getKey(), entry.getValue());
            }
        }
    }

    private static int reportUsage(CommandLine.ParameterException wrong, String[] args) {
        PrintWriter err = wrong.getCommandLine().getErr();
        err.println("reins: " + Harmless.line(String.valueOf(wrong.getMessage())));
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("Try: " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return Failure.USAGE;
    }

    private static int report(Exception problem, CommandLine command, ParseResult parsed) throws Exception {
        int status = switch (problem) {
            case Failure failure -> failure.exitStatus();
            case Unreachable _ -> Failure.USAGE;
            case Refusal _, SeatException _ -> Failure.REFUSED;
            default -> throw problem;
        };
        String message = String.valueOf(problem.getMessage());
        command.getErr().println("reins: " + message.lines().map(Harmless::line).collect(Collectors.joining("\n")));
        return status;
    }
}
