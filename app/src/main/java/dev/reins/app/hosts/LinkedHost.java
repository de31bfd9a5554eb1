package dev.reins.app.hosts;

import dev.reins.app.store.config.HostAddress;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.Rows;
import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Risk;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.core.Engine;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One host's actions, for the owner alone. A thread keeps a copy of its listing, so the catalogue never waits for it. */
public final class LinkedHost implements Provider, AutoCloseable {
    static final String LINKED = "linked";

    private static final Duration RETRY = Duration.ofSeconds(1);
    private static final System.Logger LOG = System.getLogger("dev.reins.hosts");

    private final HostAddress host;
    private final RemoteCalls calls;
    private final Engine engine;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final AtomicLong lastPanicNanos;
    private volatile Mirror mirror = new Mirror(List.of(), Gap.PENDING);
    private volatile Optional<HostPrompt> prompt = Optional.empty();
    private volatile @Nullable WireClient watching;

    private record Mirror(List<Action> actions, @Nullable Gap gap) {}

    private LinkedHost(HostAddress host, Engine engine) {
        this.host = host;
        this.engine = engine;
        calls = new RemoteCalls(host, engine.workers());
        lastPanicNanos = new AtomicLong(engine.time().nanos() - RETRY.toNanos());
    }

    /** Call it after every other provider has been added, so that it can refuse to shadow one. */
    public static LinkedHost link(HostAddress address, Engine engine) {
        if (engine.catalogue().hasProvider(address.name())) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "The host name " + Excerpt.of(address.name())
                            + " is taken, by another host or by one of Reins's providers. Change it in the settings.");
        }
        LinkedHost linked = new LinkedHost(address, engine);
        engine.catalogue().add(linked);
        engine.panics().listen(linked::passOnPanic);
        Thread.ofPlatform().daemon().name("reins-host-" + address.name()).start(linked::watch);
        return linked;
    }

    @Override
    public String name() {
        return host.name();
    }

    @Override
    public List<Action> actions() {
        return mirror.actions();
    }

    @Override
    public Optional<Gap> gap() {
        return Optional.ofNullable(mirror.gap());
    }

    public Optional<HostPrompt> prompt() {
        return prompt;
    }

    @Override
    public void close() {
        closed.complete(null);
        WireClient client = watching;
        if (client != null) {
            client.close();
        }
    }

    /** At most once a second, or two hosts that link each other would pass it back and forth for ever. */
    private void passOnPanic() {
        long nowNanos = engine.time().nanos();
        long lastNanos = lastPanicNanos.get();
        if (nowNanos - lastNanos >= RETRY.toNanos() && lastPanicNanos.compareAndSet(lastNanos, nowNanos)) {
            calls.send(
                    Requests.invoke("session", "panic", Map.of(), 0),
                    why -> tellOwner("host", "The panic did not reach " + host.name() + ". " + why));
        }
    }

    private void watch() {
        do {
            try (WireClient client = WireClient.connect(host.socket())) {
                watching = client;
                follow(client);
            } catch (Unreachable _) {
                show(new Mirror(List.of(), Gap.UNAVAILABLE));
            } catch (Refusal refusal) {
                show(
                        refusal.code() == Code.STALE_CURSOR
                                ? new Mirror(mirror.actions(), Gap.STALE_CURSOR)
                                : new Mirror(List.of(), Gap.REFUSED));
            } catch (RuntimeException oddity) {
                // Another program's rows must not end the watch, and leave the last ones standing as current.
                if (mirror.gap() != Gap.REFUSED) {
                    LOG.log(System.Logger.Level.WARNING, "The listing of " + host.name() + " cannot be read", oddity);
                }
                show(new Mirror(List.of(), Gap.REFUSED));
            }
        } while (!Futures.await(closed, RETRY));
    }

    private void follow(WireClient client) {
        String known = null;
        while (!closed.isDone()) {
            // A host holds its answer while it is incomplete itself, and its other rows may be changing meanwhile.
            long waitMillis = known == null ? 0 : mirror.gap() == null ? Signal.MAX_WAIT_MILLIS : RETRY.toMillis();
            RemoteListing all = RemoteListing.read(client, true, waitMillis, known);
            if (all.revision().equals(known)) {
                show(new Mirror(mirror.actions(), all.gap()));
                // A host that does not hold its answers must not be asked in a tight loop.
                Futures.await(closed, RETRY.dividedBy(10));
            } else {
                Set<String> forPeople = RemoteListing.read(client, false, 0, null).rows().stream()
                        .map(LinkedHost::addressOf)
                        .collect(Collectors.toSet());
                Stream<Action> mirrored = all.rows().stream()
                        .filter(RemoteRows::isItsOwn)
                        .map(row -> mirror(row, all.revision(), !forPeople.contains(addressOf(row))));
                show(new Mirror(Stream.concat(mirrored, questions().stream()).toList(), all.gap()));
            }
            known = all.revision();
        }
    }

    private Action mirror(JsonNode row, String revision, boolean programmatic) {
        List<Param<?>> params = RemoteRows.paramsOf(row);
        ActionBuilder action = RemoteRows.declare(host.name(), row, params);
        boolean isPublished = Rows.has(row, "provider", "app-actions");
        if (isPublished) {
            action.revision(revision);
        }
        return (programmatic ? action.programmatic() : action).starts((arguments, job) -> {
            // What was shown has every argument, a confirmation among them, but no secret.
            ObjectNode args = arguments
                    .shown()
                    .deepCopy()
                    .asObject()
                    .setAll(arguments.revealed(params).asObject());
            ObjectNode request = Requests.invoke(
                    row.path("provider").asString(""), row.path("id").asString(""), args, 0);
            calls.invoke(job, isPublished ? request.put("revision", revision) : request);
        });
    }

    private List<Action> questions() {
        return List.of(
                question("state", "Read the state", Requests.stateDump(false)),
                question("windows", "List the windows", Requests.op("windows")));
    }

    private Action question(String id, String title, ObjectNode request) {
        return Action.declare(host.name(), id, title)
                .help("Asks " + host.name() + ".")
                .risk(Risk.READ)
                .tags(LINKED)
                .returns("What the host answers.")
                .starts((_, job) -> calls.ask(job, request));
    }

    private void show(Mirror next) {
        if (!next.equals(mirror)) {
            Optional<HostPrompt> before = prompt;
            mirror = next;
            prompt = HostPrompt.among(host.name(), next.actions());
            engine.catalogue().changes().raise();
            prompt.filter(_ -> !prompt.equals(before))
                    .ifPresent(
                            asked -> tellOwner("host_prompt", host.name() + " has a prompt for you: " + asked.text()));
        }
    }

    private void tellOwner(String topic, String message) {
        engine.journal().add(new Happening.Notice(AgentId.OWNER.label(), topic, message));
    }

    private static String addressOf(JsonNode row) {
        return row.path("provider") + "/" + row.path("id");
    }
}
