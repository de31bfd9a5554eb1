package dev.reins.app.manual;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Print a shell's completion script.",
        footer = {"", "Example: source <(reins completion bash)"})
public final class CompletionCommand implements Runnable {
    enum Shell {
        BASH,
        ZSH
    }

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash (the default) or zsh.")
    Shell shell = Shell.BASH;

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        CommandSpec root = spec.root();
        spec.commandLine()
                .getOut()
                .print(
                        switch (shell) {
                            case BASH -> AutoComplete.bash(root.name(), root.commandLine());
                            case ZSH -> ZshCompletion.of(root);
                        });
    }
}
