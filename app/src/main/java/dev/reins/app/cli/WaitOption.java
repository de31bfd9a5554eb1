package dev.reins.app.cli;

import dev.reins.app.command.Failure;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code --wait[=MS]}. */
final class WaitOption {
    static final int USUAL_MILLIS = 5000;

    @Option(
            names = "--wait",
            arity = "0..1",
            paramLabel = "MS",
            preprocessor = BareWait.class,
            description = "Wait until it is done: for 5 s, or for MS milliseconds.")
    private long millis;

    long millis() {
        if (millis < 0) {
            throw Failure.usage("--wait takes milliseconds, such as --wait=10000.");
        }
        return millis;
    }

    /** Keeps a bare {@code --wait} from taking the next word, as in {@code status --wait 7}, for its value. */
    static final class BareWait implements IParameterPreprocessor {
        @Override
        public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            boolean wantsOperand = command.positionalParameters().stream()
                    .anyMatch(operand ->
                            operand.required() && operand.originalStringValues().isEmpty());
            boolean hasValue = "=".equals(info.get("separator"))
                    || (!wantsOperand && !args.isEmpty() && args.peek().matches("\\d+"));
            if (!hasValue) {
                args.push(String.valueOf(USUAL_MILLIS));
            }
            return false;
        }
    }
}
