package dev.reins.engine.provider.apps;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Content;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.json.Json;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** One app's actions at its current revision. */
final class Publication {
    private final Caller publisher;
    private final Calls calls;
    private final Prompts prompts;
    private final Supplier<UUID> ids;
    private volatile Edition edition = new Edition("", Json.MAPPER.missingNode(), Map.of());
    private volatile List<Labelled> marks = List.of();

    /** {@code source} is kept to tell an update that changes nothing. */
    private record Edition(String revision, JsonNode source, Map<String, Action> actions) {}

    Publication(Caller publisher, Calls calls, Prompts prompts, Supplier<UUID> ids) {
        this.publisher = publisher;
        this.calls = calls;
        this.prompts = prompts;
        this.ids = ids;
    }

    String name() {
        return publisher.agent().name();
    }

    Calls calls() {
        return calls;
    }

    String revision() {
        return edition.revision();
    }

    Map<String, Action> actions() {
        return edition.actions();
    }

    List<Labelled> marks() {
        return marks;
    }

    /** Another program can claim the same name, and must not get this one's calls. */
    boolean belongsTo(Caller caller) {
        return caller.hasCredentialsOf(publisher);
    }

    /** What the arguments leave out stays as it is. */
    synchronized void update(Arguments arguments) {
        arguments.find(Directory.MARKS).ifPresent(given -> marks = given);
        JsonNode source = arguments.shown().path(Directory.RESOURCES.name());
        if (source.isMissingNode() || source.equals(edition.source())) {
            return;
        }
        String revision = ids.get().toString();
        Map<String, Action> actions = new LinkedHashMap<>();
        for (Directory.Resource resource : arguments.get(Directory.RESOURCES)) {
            resource.operations().stream()
                    .map(operation -> declare(resource, operation, revision))
                    .forEach(action -> actions.put(action.id(), action));
        }
        edition = new Edition(revision, source, actions);
        calls.failUnfetched(Catalogue.revisionChanged());
    }

    private Action declare(Directory.Resource resource, Directory.Operation operation, String revision) {
        ActionBuilder action = Action.declare(
                        AppProvider.NAME, operation.id() + "@" + name() + "/" + resource.id(), operation.title())
                .help(operation.help())
                .application(name())
                .resource(resource.id())
                .params(operation.params())
                .revision(revision)
                .returns("What the app answers.");
        switch (operation.effect()) {
            case READ ->
                action.risk(Risk.READ)
                        .permission(Permission.needs(Capability.OBSERVE))
                        .carries(Content.Kind.TEXT, "");
            case WRITE -> action.risk(Risk.WRITE).permission(Permission.needs(Capability.APPS));
            case DESTRUCTIVE ->
                action.risk(Risk.DESTRUCTIVE)
                        .permission(Permission.needs(Capability.APPS))
                        .confirm();
        }
        if (operation.phrase() != null) {
            action.confirmByTyping(operation.phrase());
        }
        return action.tags(Jobs.LARGE_RESULT).starts((arguments, job) -> {
            Runnable send = () -> send(
                    job,
                    new Calls.Call(
                            job.id(),
                            resource.id(),
                            operation.id(),
                            arguments.revealed(operation.params()),
                            revision,
                            job.caller().agent()),
                    operation.timeout());
            if (operation.effect() == Directory.Effect.DESTRUCTIVE
                    && !job.caller().isOwner()) {
                Question question = new Question.PassGate(
                        "Destructive actions",
                        "do " + Excerpt.of(operation.title()) + " in " + Excerpt.of(name()),
                        null,
                        null);
                Futures.then(prompts.ask(job, question, _ -> {}), _ -> send.run(), job::fail);
            } else {
                send.run();
            }
        });
    }

    private synchronized void send(Job job, Calls.Call call, Duration timeout) {
        job.endOnCancel();
        job.requireNotCancelled();
        if (!call.revision().equals(revision())) {
            throw Catalogue.revisionChanged();
        }
        job.progress("waiting for the app", 0, 1);
        calls.send(job, call, timeout);
    }
}
