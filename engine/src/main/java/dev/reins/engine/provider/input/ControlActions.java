package dev.reins.engine.provider.input;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Reason;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The input provider's actions that stop input, or change the plan that it serves. */
public final class ControlActions {
    private static final Duration RELEASE_WAIT = Duration.ofSeconds(1);
    private static final Param<Long> INVOCATION = Params.wideInteger(
                    "invocation_id", "The job to cancel.", 1, Integer.MAX_VALUE)
            .optional();
    private static final Param<String> SUBGOAL = Params.text(
                    "subgoal", "The subgoal to cancel.", InputParams.MAX_NAME_LENGTH)
            .example("cross the bridge")
            .optional();
    private static final Param<String> AGENT = Params.text("agent", "Whose subgoal it is. By default, your own.", 256)
            .optional();
    private static final Param<String> GOAL = Params.text("goal", "What you are trying to achieve.", 500)
            .example("Reach the exit")
            .optional();
    private static final Param<List<String>> SUBGOALS =
            Params.array("subgoals", "The subgoals that go on.", SUBGOAL, 0, 64).orElse(List.of());
    private static final Param<String> OUTCOME = Params.text("outcome", "How it went.", 2000)
            .example("Reached the exit")
            .orElse("no outcome given");
    private static final Param<String> REASON = Params.text("reason", "Why you cannot go on.", 2000)
            .example("The game asks for a login")
            .orElse("no reason given");

    private final Hands hands;
    private final Jobs jobs;
    private final Plans plans;
    private final Journal journal;

    record Stopped(List<Long> cancelled) {}

    public ControlActions(Hands hands, Jobs jobs, Plans plans, Journal journal) {
        this.hands = hands;
        this.jobs = jobs;
        this.plans = plans;
        this.journal = journal;
    }

    public List<Action> all() {
        return List.of(
                declare("cancel", "Cancel")
                        .help(
                                "Cancels one job, or a whole subgoal, which then takes no more actions until set_plan names it.")
                        .params(INVOCATION, SUBGOAL, AGENT)
                        .urgent()
                        .answers(this::cancel),
                declare("set_plan", "Set the plan")
                        .help(
                                "Tells the supervisor your goal and subgoals. Your subgoals that it leaves out are cancelled; the others go on.")
                        .params(GOAL, SUBGOALS, InputParams.SUBGOAL)
                        .permission(Gesture.INPUT)
                        .risk(Risk.WRITE)
                        .answers(this::setPlan),
                declare("release_all", "Release everything")
                        .help("Ends all of your input at once. The owner's call ends everyone's.")
                        .params(InputParams.SUBGOAL)
                        .urgent()
                        .answers((_, job) -> job.caller().isOwner()
                                ? stop(job, _ -> true, "The owner released everything.")
                                : stopOwn(job, "You released everything.")),
                declare("done", "Finish")
                        .help("Releases your input, and tells the supervisor that you have finished.")
                        .params(OUTCOME, InputParams.SUBGOAL)
                        .answers((arguments, job) -> end(job, "done", arguments.get(OUTCOME))),
                declare("abort", "Give up")
                        .help(
                                "Releases your input, tells the supervisor why, and pauses the session until they resume it.")
                        .params(REASON, InputParams.SUBGOAL)
                        .answers(this::abort));
    }

    private static ActionBuilder declare(String id, String title) {
        return Action.declare(InputActions.PROVIDER, id, title)
                .permission(Permission.ANYONE)
                .risk(Risk.STOP)
                .returns("The jobs that were cancelled.");
    }

    private Stopped cancel(Arguments arguments, Job job) {
        Optional<Long> invocation = arguments.find(INVOCATION);
        if (invocation.isPresent()) {
            Job target = jobs.get(job.caller(), invocation.get());
            return released(jobs.cancel(target::equals, "It was cancelled."));
        }
        String subgoal = arguments
                .find(SUBGOAL)
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS, "Give invocation_id or subgoal. Example: {\"subgoal\":\"main\"}"));
        AgentId agent =
                arguments.find(AGENT).map(AgentId::named).orElse(job.caller().agent());
        if (!job.caller().isOwner() && !agent.equals(job.caller().agent())) {
            throw new Refusal(Code.NOT_PERMITTED, "You can cancel only your own subgoals. Leave agent out.");
        }
        plans.cancel(agent, subgoal);
        return stop(
                job,
                other -> other.caller().agent().equals(agent) && subgoal.equals(other.subgoal()),
                "Its subgoal was cancelled.");
    }

    private Stopped setPlan(Arguments arguments, Job job) {
        AgentId agent = job.caller().agent();
        List<String> subgoals = arguments.get(SUBGOALS);
        plans.set(agent, arguments.find(GOAL).orElse(null), subgoals);
        journal.add(
                job.caller(),
                new Happening.Notice(agent.label(), "plan", arguments.find(GOAL).orElse("") + " " + subgoals));
        return stop(
                job,
                other -> {
                    String subgoal = Objects.requireNonNullElse(other.subgoal(), Plans.MAIN);
                    return other.caller().agent().equals(agent)
                            && !subgoal.equals(Plans.MAIN)
                            && !subgoals.contains(subgoal);
                },
                "Its subgoal is not in the new plan.");
    }

    private Stopped abort(Arguments arguments, Job job) {
        Stopped stopped = end(job, "abort", arguments.get(REASON));
        Futures.await(hands.pause(Reason.ABORTED), RELEASE_WAIT);
        return stopped;
    }

    private Stopped end(Job job, String topic, String words) {
        Stopped stopped = stopOwn(job, "You said " + topic + ".");
        plans.end(job.caller().agent(), topic + ": " + words);
        journal.add(job.caller(), new Happening.Notice(job.caller().agent().label(), topic, words));
        return stopped;
    }

    private Stopped stopOwn(Job job, String why) {
        return stop(job, other -> other.caller().agent().equals(job.caller().agent()), why);
    }

    private Stopped stop(Job asker, Predicate<Job> which, String why) {
        return released(jobs.cancel(job -> job.id() != asker.id() && job.sendsInput() && which.test(job), why));
    }

    /** Answers once the input is up, so that the caller's next request finds it so. */
    private Stopped released(List<Job> cancelled) {
        if (!cancelled.isEmpty()) {
            Futures.await(hands.caughtUp(), RELEASE_WAIT);
        }
        return new Stopped(cancelled.stream().map(Job::id).toList());
    }
}
