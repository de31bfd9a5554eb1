package dev.reins.engine.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.core.Ports;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.json.Json;
import dev.reins.engine.permission.GrantStore;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Prompt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.session.Place;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.shared.SharedState;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A whole engine on one thread, with a fake seat and clock. JSON is written with single quotes. */
public final class Rig {
    public static final Caller ANN = new Caller(AgentId.named("ann"), "/bin/ann", 1);
    public static final Caller BOB = new Caller(AgentId.named("bob"), "/bin/bob", 2);
    public static final Caller OWNER = Caller.CONSOLE;

    private static final int MAX_TICKS_AT_ONE_INSTANT = 1000;

    public final FakeTime time = new FakeTime();
    public final FakeSeat seat = new FakeSeat();
    public final FakeGrounding picture = new FakeGrounding();
    public final SharedState shared = new SharedState(ByteBuffer.allocateDirect(SharedState.SIZE_BYTES));
    public final List<Timed> timeline = new ArrayList<>();
    public final Engine engine;

    private final Deque<Runnable> reports = new ArrayDeque<>();
    private long dueNanos;
    private boolean ticking;
    private boolean woken;
    private long ids;

    public record Timed(long nanos, FakeSeat.Event event) {}

    /** Input and typing are allowed without asking, unless a test says otherwise. */
    public static final class Builder {
        private final Map<Capability, Policy> permissions = new EnumMap<>(Settings.DEFAULTS.permissions());
        private Limits limits = Limits.DEFAULTS;
        private List<Gate> gates = List.of();
        private Profile profile = Profile.plain("game");
        private GrantStore store = new MemoryGrants();
        private boolean desktop;
        private boolean anyoneCanAnswer = true;
        private long seed = 1;

        private Builder() {
            permissions.put(Capability.INPUT, Policy.ALLOW);
        }

        public Builder policy(Capability capability, Policy policy) {
            permissions.put(capability, policy);
            return this;
        }

        public Builder limits(Limits value) {
            limits = value;
            return this;
        }

        public Builder gates(Gate... value) {
            gates = List.of(value);
            return this;
        }

        public Builder profile(Profile value) {
            profile = value;
            return this;
        }

        public Builder store(GrantStore value) {
            store = value;
            return this;
        }

        public Builder seed(long value) {
            seed = value;
            return this;
        }

        public Builder onTheDesktop() {
            desktop = true;
            return this;
        }

        public Builder withNobodyToAsk() {
            anyoneCanAnswer = false;
            return this;
        }

        public Rig idle() {
            return new Rig(this);
        }

        public Rig armed() {
            Rig rig = idle();
            rig.arm();
            return rig;
        }
    }

    private Rig(Builder with) {
        Settings settings = new Settings(250, with.limits, with.permissions, Safety.DEFAULTS, with.gates);
        engine = new Engine(
                settings,
                new Ports(
                        shared,
                        time,
                        this::wake,
                        reports::add,
                        Runnable::run,
                        with.store,
                        () -> new UUID(0, ++ids),
                        with.anyoneCanAnswer));
        engine.offerInput(engine.performer(picture), picture, with.seed, List.of());
        Place place = new Place(seat, with.desktop);
        engine.offerOwnerActions(() -> place, new Profiles() {
            @Override
            public Optional<Profile> named(String name) {
                return Optional.of(with.profile)
                        .filter(profile -> profile.name().equals(name));
            }

            @Override
            public Optional<Profile> recognising(String title) {
                return Optional.of(with.profile);
            }
        });
        seat.onEmit(event -> timeline.add(new Timed(time.nanos(), event)));
        seat.listen(engine.hands().listenerFor(seat, settings.safety(), time));
        engine.hands().guardianChanged(true);
    }

    public static Builder with() {
        return new Builder();
    }

    public static Rig armed() {
        return with().armed();
    }

    public static JsonNode json(String singleQuoted) {
        return Json.MAPPER.readTree(singleQuoted.replace('\'', '"'));
    }

    public Job start(Caller caller, String provider, String id, String args) {
        return engine.broker().start(caller, provider, id, json(args));
    }

    /** Ann's input action. */
    public Job input(String id, String args) {
        return start(ANN, "input", id, args);
    }

    /** The arguments of a sequence, from steps such as {@code 0 press_key {'key':'e'}}. */
    public static String steps(String... steps) {
        return Arrays.stream(steps)
                .map(step -> step.split(" ", 3))
                .map(part -> "{'at_ms':%s,'id':'%s','args':%s}".formatted(part[0], part[1], part[2]))
                .collect(Collectors.joining(",", "{'steps':[", "]}"));
    }

    public Job session(String id) {
        return start(OWNER, "session", id, "{}");
    }

    public Job arm() {
        return start(OWNER, "session", "arm", "{'window':" + FakeSeat.GAME + "}");
    }

    public Prompt prompt() {
        return engine.prompts().head().orElseThrow();
    }

    public void answer(Answer answer) {
        start(OWNER, prompt().question().provider(), answer.actionId(prompt()), "{'confirm':true}");
    }

    public Refusal refusalOf(Caller caller, String provider, String id, String args) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> start(caller, provider, id, args));
        assertThat(refusal).as("the refusal of %s %s", id, args).isNotNull();
        return refusal;
    }

    public Refusal refusalOf(String id, String args) {
        return refusalOf(ANN, "input", id, args);
    }

    public SessionView view() {
        return engine.hands().session();
    }

    /** Lets time pass, ticking whenever a tick is due. */
    public void pass(long millis) {
        passNanos(millis * 1_000_000);
    }

    public void passNanos(long nanos) {
        long endNanos = time.nanos() + nanos;
        while (dueNanos <= endNanos) {
            time.moveTo(Math.max(dueNanos, time.nanos()));
            wake();
        }
        time.moveTo(endNanos);
    }

    /** Lets time pass with no tick, as for a frozen process. */
    public void freeze(long millis) {
        time.moveTo(time.nanos() + millis * 1_000_000);
    }

    /** Runs the job to its end. */
    public Update finish(Job job) {
        for (int millis = 0; millis < 100_000 && !job.update().isFinal(); millis++) {
            pass(1);
        }
        return job.update();
    }

    public JsonNode resultOf(Job job) {
        assertThat(finish(job)).isInstanceOf(Update.Succeeded.class);
        return ((Update.Succeeded) job.update()).output().value();
    }

    public Update.Problem failureOf(Job job) {
        assertThat(finish(job)).isInstanceOf(Update.Failed.class);
        return ((Update.Failed) job.update()).error();
    }

    public static String whyCancelled(Job job) {
        assertThat(job.update()).isInstanceOf(Update.Cancelled.class);
        return ((Update.Cancelled) job.update()).message();
    }

    /** Presses and releases so far, as "+KeyW" and "-KeyW". */
    public List<String> strokes() {
        return seat.emitted().stream()
                .flatMap(event -> switch (event) {
                    case FakeSeat.Press(Input input) -> Stream.of("+" + input.code());
                    case FakeSeat.Release(Input input) -> Stream.of("-" + input.code());
                    default -> Stream.<String>empty();
                })
                .toList();
    }

    /** When each such event was emitted, in milliseconds. */
    public List<Double> millisOf(FakeSeat.Event event) {
        return timeline.stream()
                .filter(timed -> timed.event().equals(event))
                .map(timed -> timed.nanos() / 1e6)
                .toList();
    }

    public <T extends FakeSeat.Event> List<T> emitted(Class<T> kind) {
        return seat.emitted().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<Input> published() {
        InputSet held = new InputSet();
        shared.readHeld(held);
        return held.toList();
    }

    private void wake() {
        woken = true;
        if (ticking) {
            return;
        }
        ticking = true;
        for (int ticks = 0; woken || dueNanos <= time.nanos(); ticks++) {
            if (ticks > MAX_TICKS_AT_ONE_INSTANT) {
                throw new AssertionError("The tick spins");
            }
            woken = false;
            dueNanos = engine.executor().tick(time.nanos());
        }
        ticking = false;
        for (Runnable report = reports.poll(); report != null; report = reports.poll()) {
            report.run();
        }
    }
}
