package dev.reins.app.games;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The owner's actions on launched games. */
public final class LaunchActions {
    public static final String PROVIDER = "launches";

    private static final Param<String> WORD = Params.unchecked(
                    Params.text("word", "A word, which may be empty.", 131_072).row())
            .example("crispy-doom")
            .map(word -> {
                if (!word.isString() && !word.isNumber()) {
                    throw new BadValue("must be text");
                }
                return word.asString();
            });
    private static final Param<List<String>> COMMAND =
            Params.array("command", "The program, then its arguments. No shell reads them.", WORD, 1, 1024);
    private static final Param<String> ID = Params.text(
                    "id", "The launch's id, or its adopted window's. By default the armed game, or the only one.", 64)
            .example("7c9e6679-7425-40de-944b-e07fc1f90ae7")
            .optional();

    private final Launcher launcher;
    private final Executor workers;

    public record Listed(List<Launcher.Summary> launches) {}

    public LaunchActions(Launcher launcher, Executor workers) {
        this.launcher = launcher;
        this.workers = workers;
    }

    public List<Action> all() {
        return List.of(
                Action.declare(PROVIDER, "run", "Launch a command")
                        .help("Starts a game that has no profile to launch it by, waits for its window, and arms it.")
                        .params(COMMAND, Applications.SEAT)
                        .returns(Applications.RESULT)
                        .starts(this::run),
                Action.declare(PROVIDER, "list", "List launched games")
                        .help("Lists the games that Reins has started and that still run.")
                        .risk(Risk.READ)
                        .returns("launches, each as its launch returned it.")
                        .answers((_, _) -> new Listed(launcher.running())),
                Action.declare(PROVIDER, "arm", "Arm a launched game")
                        .help("Arms a game that is running, such as one that an agent launched.")
                        .params(ID)
                        .risk(Risk.PRIVILEGED)
                        .returns(Applications.RESULT)
                        .starts((arguments, job) -> {
                            Launch launch = launcher.find(arguments.find(ID));
                            job.follow(CompletableFuture.supplyAsync(() -> launcher.arm(launch, job), workers));
                        }),
                Action.declare(PROVIDER, "end", "End a launched game")
                        .help("Ends a game and its private seat, after which the desktop's windows are listed again."
                                + " What the game has not saved is lost.")
                        .params(ID)
                        .risk(Risk.DESTRUCTIVE)
                        .confirm()
                        .starts((arguments, job) -> job.follow(
                                launcher.find(arguments.find(ID)).end().thenApply(_ -> Job.DONE))));
    }

    private void run(Arguments arguments, Job job) {
        List<String> command = arguments.get(COMMAND);
        if (command.getFirst().isBlank()) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "command must start with a program.");
        }
        String name = command.getFirst().replaceFirst(".*[/\\\\](?=.)", "");
        SeatKind seat = arguments.find(Applications.SEAT).orElseGet(SeatKind::usual);
        launcher.launch(new Wish(name, command, null, seat, job.caller()), job);
    }
}
