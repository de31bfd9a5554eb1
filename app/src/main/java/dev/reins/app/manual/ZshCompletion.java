package dev.reins.app.manual;

import static dev.reins.app.manual.Declarations.sentence;
import static dev.reins.app.manual.Declarations.shown;
import static dev.reins.app.manual.Declarations.subcommandsOf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A function for each command. picocli's script is for bash, and zsh can neither autoload it nor describe its words. */
final class ZshCompletion {
    private ZshCompletion() {}

    static String of(CommandSpec root) {
        String functions =
                Declarations.treeOf(root).map(ZshCompletion::functionOf).collect(Collectors.joining("\n"));
        return """
                #compdef reins

                %s
                # zsh either loads this file from its fpath, as the function's body, or is told to source it.
                if [[ $funcstack[1] == _reins ]]; then _reins "$@"; else compdef _reins reins; fi
                """.formatted(functions);
    }

    private static String functionOf(CommandSpec command) {
        List<String> specs = new ArrayList<>();
        for (OptionSpec option : shown(command.options())) {
            Arrays.stream(option.names()).forEach(name -> specs.add(specOf(name, option)));
        }
        shown(command.positionalParameters()).forEach(parameter -> specs.add(specOf(parameter)));
        String name = "_" + command.qualifiedName("_");
        List<CommandSpec> subcommands = subcommandsOf(command);
        if (subcommands.isEmpty()) {
            return "%s() {\n  _arguments -S%s\n}\n".formatted(name, words(specs));
        }
        specs.addAll(List.of("(-): :->command", "(-)*:: :->rest"));
        List<String> described = subcommands.stream()
                .map(subcommand -> subcommand.name() + ":"
                        + sentence(subcommand.usageMessage().description()))
                .toList();
        return """
                %1$s() {
                  local context state state_descr line
                  local -A opt_args
                  local -a choices=(%3$s
                  )
                  _arguments%2$s && return
                  case $state in
                    command) _describe command choices ;;
                    rest) (( $+functions[%1$s_$words[1]] )) && %1$s_$words[1] ;;
                  esac
                }
                """.formatted(name, words(specs), words(described));
    }

    private static String specOf(String name, OptionSpec option) {
        String description = "[" + escaped(sentence(option.description())) + "]";
        if (option.arity().max() == 0) {
            return name + description;
        }
        return name + (option.arity().min() == 0 ? "=-" + description + ":" : "=" + description) + valueOf(option);
    }

    private static String specOf(PositionalParamSpec parameter) {
        if (parameter.isMultiValue()) {
            return "*" + valueOf(parameter);
        }
        return (parameter.arity().min() == 0 ? ":" : "") + valueOf(parameter);
    }

    private static String valueOf(ArgSpec argument) {
        // With no list, even an empty one, zsh shows the label and completes no option.
        String action = "()";
        if (argument.type() == Path.class) {
            action = "_files";
        } else if (argument.typeInfo().isEnum()) {
            action = "("
                    + String.join(" ", argument.typeInfo().getEnumConstantNames())
                            .toLowerCase(Locale.ROOT) + ")";
        }
        return ":" + escaped(argument.paramLabel()) + ":" + action;
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\[\\]:\\\\]", "\\\\$0");
    }

    private static String words(List<String> words) {
        return words.stream()
                .map(word -> " \\\n    '" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining());
    }
}
