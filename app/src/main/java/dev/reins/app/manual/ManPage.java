package dev.reins.app.manual;

import static dev.reins.app.manual.Declarations.sentence;
import static dev.reins.app.manual.Declarations.shown;

import dev.reins.app.command.Version;
import java.util.Arrays;
import java.util.stream.Collectors;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** One page for every command, in the macros of {@code man}. */
final class ManPage {
    private static final String ENDING = """
            .SH ENVIRONMENT
            .TP
            .B REINS_TOKEN
            The token of the member that a client acts as.
            .SH FILES
            .TP
            .I $XDG_CONFIG_HOME/reins/
            The settings, in config.toml, and the games' profiles.
            .TP
            .I $XDG_DATA_HOME/reins/
            Recordings, and what else Reins keeps.
            .TP
            .I $XDG_RUNTIME_DIR/reins/
            The sockets.
            .TP
            .I /usr/share/doc/reins/
            The rest of the manual.
            """;

    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    static String of(CommandSpec root) {
        ManPage page = new ManPage();
        page.line(".TH REINS 1 \"\" \"Reins " + Version.number() + "\" \"User Commands\"");
        // Options and commands are to be copied, so no word is broken.
        page.line(".nh\n.ad l");
        page.line(".SH NAME\nreins \\- supervise an AI agent while it plays a game");
        page.line(".SH SYNOPSIS");
        page.synopsis(root);
        page.line(".SH DESCRIPTION");
        page.paragraphs(root.usageMessage().header());
        page.paragraphs(root.usageMessage().footer());
        page.line(".SH OPTIONS");
        page.arguments(root);
        page.line(".SH COMMANDS");
        Declarations.treeOf(root).skip(1).forEach(page::command);
        return page.roff + ENDING;
    }

    private void command(CommandSpec command) {
        line(".SS " + escaped(command.qualifiedName()));
        synopsis(command);
        paragraphs(command.usageMessage().description());
        arguments(command);
        paragraphs(command.usageMessage().footer());
    }

    private void synopsis(CommandSpec command) {
        Help help = new Help(command, Help.defaultColorScheme(Help.Ansi.OFF));
        // The terminal's synopsis may break a line within an option.
        command.usageMessage().width(1000);
        line(escaped(help.synopsis(0).strip()));
    }

    private void arguments(CommandSpec command) {
        for (PositionalParamSpec parameter : shown(command.positionalParameters())) {
            if (parameter.description().length > 0) {
                item(italic(parameter.paramLabel()), parameter.description());
            }
        }
        for (OptionSpec option : shown(command.options())) {
            if (!option.inherited()) {
                item(tagOf(option), option.description());
            }
        }
    }

    private static String tagOf(OptionSpec option) {
        String names = Arrays.stream(option.names())
                .map(name -> "\\fB" + escaped(name) + "\\fR")
                .collect(Collectors.joining(", "));
        if (option.arity().max() == 0) {
            return names;
        }
        String value = "=" + italic(option.paramLabel());
        return names + (option.arity().min() == 0 ? "[" + value + "]" : value);
    }

    private void item(String tag, String... description) {
        line(".TP\n" + tag + "\n" + escaped(sentence(description)));
    }

    /** An indented line belongs to a table, and keeps its spacing. */
    private void paragraphs(String... lines) {
        for (String text : lines) {
            if (text.startsWith(" ")) {
                line(".nf\n" + escaped(text) + "\n.fi");
            } else if (!text.isEmpty()) {
                line(".PP\n" + escaped(sentence(text)));
            }
        }
    }

    private void line(String text) {
        roff.append(text).append('\n');
    }

    private static String italic(String text) {
        return "\\fI" + escaped(text) + "\\fR";
    }

    /** The mark in front keeps a leading dot from being read as a macro. */
    private static String escaped(String text) {
        return (text.startsWith(".") ? "\\&" : "")
                + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    }
}
