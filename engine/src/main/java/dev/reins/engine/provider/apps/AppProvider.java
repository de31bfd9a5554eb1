package dev.reins.engine.provider.apps;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Broker;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Every published app's actions, and the four with which an app publishes and serves them. */
public final class AppProvider implements Provider {
    public static final String NAME = "app-actions";

    private static final int MAX_APPS = 32;
    private static final Param<Integer> WAIT =
            Params.integer("wait_ms", "How long to wait for a call.", 0, 25_000).orElse(25_000);
    private static final Param<Long> CALL = Params.wideInteger("call", "The call's number.", 1, Long.MAX_VALUE);
    private static final Param<JsonNode> VALUE =
            Params.anyObject("value", "The result.").orElse(Map.of());
    private static final Param<String> ERROR =
            Params.text("error", "Why it failed, in place of a value.", 1000).optional();
    private static final Param<Fault> CODE =
            Params.choice("code", "The kind of failure.", Fault.class).orElse("action_unavailable");

    private final Map<String, Publication> apps = new ConcurrentSkipListMap<>();
    private final Prompts prompts;
    private final Journal journal;
    private final Signal changes;
    private final Time time;
    private final Supplier<UUID> ids;
    private final List<Action> own;

    /** The codes that an app may fail a call with. It cannot speak for the owner or the session. */
    private enum Fault {
        ACTION_UNAVAILABLE,
        INVALID_ARGUMENTS,
        BUSY,
        PUBLISHED_INVOCATION_REVISION_CHANGED
    }

    record Published(String application, String revision, int actions) {}

    record Replied(boolean awaited) {}

    public AppProvider(Prompts prompts, Journal journal, Signal changes, Time time, Supplier<UUID> ids) {
        this.prompts = prompts;
        this.journal = journal;
        this.changes = changes;
        this.time = time;
        this.ids = ids;
        own = List.of(
                declare("publish", "Publish an app")
                        .params(Directory.RESOURCES, Directory.MARKS)
                        .permission(Permission.needs(Capability.APPS))
                        .risk(Risk.WRITE)
                        .help(
                                "Offers your resources and their actions, under the name in your hello, until this connection closes.")
                        .returns("application, revision and the number of actions.")
                        .starts(this::publish),
                serving("update", "Update what an app offers")
                        .params(Directory.RESOURCES, Directory.MARKS)
                        .help("Replaces your resources, your marks or both. New resources are a new revision.")
                        .returns("application, revision and the number of actions.")
                        .answers((arguments, job) -> update(appOf(job), arguments)),
                serving("next", "Fetch an app's calls")
                        .params(WAIT)
                        .tags(Jobs.PRIVATE_RESULT)
                        .help("Waits for calls to your actions. Invoke it again as soon as you have answered them.")
                        .returns("calls, each with its call number, resource, action, args, revision and agent.")
                        .starts((arguments, job) -> appOf(job).calls().fetch(job, arguments.get(WAIT))),
                serving("reply", "Answer a call")
                        .params(CALL, VALUE, ERROR, CODE)
                        .help("Ends a call, with a value or an error.")
                        .returns("awaited: false if the call had timed out or been cancelled.")
                        .answers(this::reply));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Action> actions() {
        List<Action> all = new ArrayList<>(own);
        apps.values().forEach(app -> all.addAll(app.actions().values()));
        return all;
    }

    @Override
    public Optional<Action> find(String id) {
        return apps.values().stream()
                .flatMap(app -> Stream.ofNullable(app.actions().get(id)))
                .findFirst()
                .or(() -> own.stream().filter(action -> action.id().equals(id)).findFirst());
    }

    @Override
    public Optional<Gap> gap() {
        return apps.values().stream().anyMatch(app -> app.calls().isUnresponsive())
                ? Optional.of(Gap.TIMED_OUT)
                : Optional.empty();
    }

    @Override
    public Permission permissionForGap() {
        return Permission.needs(Capability.OBSERVE);
    }

    /** In pixels of the game's window. It takes no lock. */
    public List<Labelled> marks() {
        return apps.values().stream().flatMap(app -> app.marks().stream()).toList();
    }

    private static ActionBuilder declare(String id, String title) {
        return Action.declare(NAME, id, title).programmatic().tags(Jobs.LARGE_RESULT, Broker.UNLOGGED);
    }

    /** The publication is all the authority that these need, and serving goes on behind the lock and through a panic. */
    private static ActionBuilder serving(String id, String title) {
        return declare(id, title).permission(Permission.ANYONE).risk(Risk.READ).tags(LockState.WHILE_LOCKED);
    }

    private void publish(Arguments arguments, Job job) {
        if (job.caller().connection() == Caller.DETACHED) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "An app's actions must vanish with it. Say hello with a name and without detach, then publish.");
        }
        Publication app = new Publication(job.caller(), new Calls(time, changes), prompts, ids);
        admit(app);

        Futures.whenDone(job.gone(), () -> {
            apps.remove(app.name(), app);
            app.calls().close(new Refusal(Code.ACTION_UNAVAILABLE, "The app went away before it answered."));
            journal.add(
                    job.caller(),
                    new Happening.Notice(job.caller().agent().label(), "app", "Its actions are withdrawn."));
            changes.raise();
        });
        job.succeedAndLinger(update(app, arguments));
        journal.add(
                job.caller(),
                new Happening.Notice(
                        job.caller().agent().label(),
                        "app",
                        "Published " + app.actions().size() + " actions."));
        app.calls().expectFetch();
    }

    private synchronized void admit(Publication app) {
        if (apps.size() >= MAX_APPS || apps.putIfAbsent(app.name(), app) != null) {
            throw new Refusal(
                    Code.BUSY,
                    "An app of your name has published already, or " + MAX_APPS
                            + " apps have. Use update, or another name.");
        }
    }

    private Published update(Publication app, Arguments arguments) {
        app.update(arguments);
        changes.raise();
        return new Published(app.name(), app.revision(), app.actions().size());
    }

    private Replied reply(Arguments arguments, Job job) {
        Optional<Job> waiting = appOf(job).calls().answered(arguments.get(CALL));
        waiting.ifPresent(caller -> arguments
                .find(ERROR)
                .ifPresentOrElse(
                        error -> caller.fail(
                                new Refusal(Code.valueOf(arguments.get(CODE).name()), "The app says: " + error)),
                        () -> caller.succeed(arguments.get(VALUE))));
        return new Replied(waiting.isPresent());
    }

    private Publication appOf(Job job) {
        Publication app = apps.get(job.caller().agent().name());
        if (app == null || !app.belongsTo(job.caller())) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, "You have nothing published. Invoke publish first.");
        }
        return app;
    }
}
