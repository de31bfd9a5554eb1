package dev.reins.engine.provider.shortcuts;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Broker;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.shortcut.Checker;
import dev.reins.engine.shortcut.Saved;
import dev.reins.engine.shortcut.Scheduler;
import dev.reins.engine.shortcut.Shortcut;
import dev.reins.engine.shortcut.ShortcutRun;
import dev.reins.engine.shortcut.ShortcutStore;
import dev.reins.engine.shortcut.Warrant;
import dev.reins.engine.time.Time;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The actions that manage shortcuts, and one to run each that is saved. */
public final class ShortcutProvider implements Provider {
    public static final String NAME = "shortcuts";

    private static final Permission SHORTCUTS = Permission.needs(Capability.SHORTCUTS);
    private static final Param<String> DIGEST = Params.text("digest", "From the review.", 64);

    private final Parts parts;
    private final Library library;
    private final Scheduler scheduler;
    private final List<Action> managing;
    private final Set<String> running = ConcurrentHashMap.newKeySet();
    private volatile List<Action> actions = List.of();

    public record Parts(
            ShortcutStore store,
            Catalogue catalogue,
            Broker broker,
            Jobs jobs,
            Grants grants,
            Journal journal,
            Time time,
            Supplier<ZoneId> zone,
            Executor workers) {}

    record Entry(
            Shortcut shortcut,
            Warrant grant,
            @Nullable String author,
            ShortcutStore.@Nullable Firing lastScheduledRun) {}

    record Listed(List<Entry> saved, List<Library.Draft> drafts) {}

    record Drafted(String name) {}

    public ShortcutProvider(Parts parts) {
        this.parts = parts;
        library = new Library(parts.store(), parts.catalogue());
        scheduler = new Scheduler(
                library::saved, parts.store(), this::startScheduled, parts.time(), parts.zone(), parts.workers());
        managing = List.of(
                declare("draft", "Draft a shortcut", Risk.WRITE)
                        .params(Shortcut.PARAM)
                        .permission(SHORTCUTS)
                        .tags(Broker.UNLOGGED)
                        .help("Proposes named steps for the owner to review and save. A draft cannot be run.")
                        .returns("Its name.")
                        .answers((arguments, job) -> draft(arguments.get(Shortcut.PARAM), job.caller())),
                declare("import", "Import a shortcut", Risk.WRITE)
                        .params(Shortcut.PARAM)
                        .tags(Broker.UNLOGGED)
                        .help("Makes a draft of an exported shortcut, with no schedule, consent or author.")
                        .returns("Its name.")
                        .answers((arguments, job) -> put(
                                new Library.Draft(arguments.get(Shortcut.PARAM).unscheduled(), null), job.caller())),
                declare("list", "List shortcuts", Risk.READ)
                        .help("Lists the saved shortcuts and the drafts.")
                        .returns("saved and drafts.")
                        .answers((_, _) -> new Listed(
                                library.saved().stream().map(this::entry).toList(), library.drafts())),
                declare("review", "Review a draft", Risk.READ)
                        .params(Shortcut.NAME)
                        .help(
                                "Checks a draft against the actions as they are now, and shows exactly what saving it would grant.")
                        .returns("shortcut, grant, author, replaces and digest.")
                        .answers((arguments, _) -> library.review(arguments.get(Shortcut.NAME))),
                declare("save", "Save a draft", Risk.PRIVILEGED)
                        .params(Shortcut.NAME, DIGEST)
                        .confirm()
                        .help("Saves exactly what was reviewed, with its grant and any schedule.")
                        .answers((arguments, _) -> changed(library.save(
                                        arguments.get(Shortcut.NAME),
                                        arguments.get(DIGEST),
                                        parts.time().now())
                                .shortcut()
                                .name())),
                declare("export", "Export a shortcut", Risk.READ)
                        .params(Shortcut.NAME)
                        .help("Gives a saved shortcut as import takes it.")
                        .returns("The shortcut.")
                        .answers((arguments, _) ->
                                library.get(arguments.get(Shortcut.NAME)).shortcut()),
                declare("discard", "Discard a draft", Risk.WRITE)
                        .params(Shortcut.NAME)
                        .help("Drops a draft.")
                        .answers((arguments, _) -> {
                            library.discard(arguments.get(Shortcut.NAME));
                            return Job.DONE;
                        }),
                declare("delete", "Delete a shortcut", Risk.DESTRUCTIVE)
                        .params(Shortcut.NAME)
                        .confirm()
                        .help("Deletes a saved shortcut, and stops it if it is running.")
                        .answers((arguments, _) -> {
                            library.delete(arguments.get(Shortcut.NAME));
                            return changed(arguments.get(Shortcut.NAME));
                        }));
        refresh();
    }

    /** Call it once every provider that a step might use has been added. */
    public void startSchedule() {
        parts.workers().execute(scheduler::look);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    private static ActionBuilder declare(String id, String title, Risk risk) {
        return Action.declare(NAME, id, title).risk(risk).tags(Jobs.LARGE_RESULT);
    }

    private Drafted draft(Shortcut shortcut, Caller caller) {
        Checker.check(shortcut, parts.catalogue(), caller);
        return put(new Library.Draft(shortcut, caller.agent()), caller);
    }

    private Drafted put(Library.Draft draft, Caller caller) {
        library.put(draft, caller);
        parts.journal()
                .add(
                        caller,
                        new Happening.Notice(
                                caller.agent().label(),
                                "shortcut",
                                "The draft " + draft.shortcut().name() + " waits for the owner's review."));
        return new Drafted(draft.shortcut().name());
    }

    private Entry entry(Saved saved) {
        return new Entry(
                saved.shortcut(),
                saved.grant(),
                saved.author(),
                parts.store().lastFiring(saved.shortcut().name()).orElse(null));
    }

    private Object changed(String name) {
        parts.jobs()
                .cancel(
                        job -> job.action().provider().equals(NAME)
                                && job.action().id().equals("run@" + name),
                        "The owner changed the shortcut.");
        refresh();
        scheduler.look();
        return Job.DONE;
    }

    private synchronized void refresh() {
        actions = Stream.concat(library.saved().stream().map(this::runner), managing.stream())
                .toList();
        parts.catalogue().changes().raise();
    }

    private Action runner(Saved saved) {
        Shortcut shortcut = saved.shortcut();
        ActionBuilder runner = declare("run@" + shortcut.name(), "Run " + shortcut.name(), Risk.WRITE)
                .tags(Action.RUNS_STEPS);
        if (saved.grant().capabilities().contains(Capability.INPUT)) {
            runner.tags(Action.SENDS_INPUT);
        }
        return runner.help(shortcut.description())
                .params(shortcut.inputs().stream().map(Shortcut.Input::param).toList())
                .permission(SHORTCUTS)
                .returns("steps, each with its name and value.")
                .starts((_, job) -> run(saved, job));
    }

    private Job startScheduled(Saved saved) {
        return parts.broker()
                .start(
                        new Caller(AgentId.OWNER, "schedule", Caller.DETACHED),
                        NAME,
                        "run@" + saved.shortcut().name(),
                        Json.MAPPER.createObjectNode());
    }

    /** The owner's own input passes no gate, so the owner's run is made by an agent that has the grant and nothing more. */
    private void run(Saved saved, Job job) {
        String name = saved.shortcut().name();
        if (!running.add(name)) {
            throw new Refusal(Code.BUSY, "It is running already. Wait for that to end.");
        }
        Caller caller = job.caller().isOwner()
                ? parts.grants().deputise(name, saved.grant().capabilities())
                : job.caller();
        job.follow(CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return new ShortcutRun(parts.broker(), parts.catalogue(), saved, caller, job).perform();
                    } finally {
                        parts.grants().dismiss(caller);
                        running.remove(name);
                    }
                },
                parts.workers()));
    }
}
