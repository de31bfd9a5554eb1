package dev.reins.app.launch;

import dev.reins.app.wire.server.Inspector;
import dev.reins.app.wire.server.Services;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.core.StateDump;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.permission.GrantStore;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Place;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.shared.SharedState;
import dev.reins.engine.time.Futures;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** An engine that is armed on a blank seat and allows everything. It shares nothing with the real one but its code. */
final class Understudy implements Inspector, GrantStore, AutoCloseable {
    private static final Duration ARM_WAIT = Duration.ofSeconds(5);
    private static final int UNLIMITED = 1_000_000;

    private final Core core;
    private final Engine engine;

    Understudy() {
        Settings usual = Settings.DEFAULTS;
        Map<Capability, Policy> everything = new EnumMap<>(Capability.class);
        EnumSet.allOf(Capability.class).forEach(capability -> everything.put(capability, Policy.ALLOW));
        Limits limits = new Limits(
                UNLIMITED,
                UNLIMITED,
                UNLIMITED,
                usual.limits().maxHoldMs(),
                usual.limits().sessionMinutes());
        core = new Core(
                new Settings(usual.tickHz(), limits, everything, usual.safety(), List.of()),
                new SharedState(ByteBuffer.allocateDirect(SharedState.SIZE_BYTES)),
                this,
                false);
        engine = core.engine();
        BlankSeat seat = new BlankSeat();
        engine.offerInput(engine.performer(seat), seat, 0, List.of());
        engine.hands().guardianChanged(true);
        Futures.await(
                engine.hands().arm(new Game(new Place(seat, false), BlankSeat.WINDOW, Profile.plain("blank"))),
                ARM_WAIT);
    }

    Engine engine() {
        return engine;
    }

    Services services() {
        return Services.of(engine, this);
    }

    @Override
    public List<WindowInfo> windows(Caller caller) {
        return List.of(BlankSeat.WINDOW);
    }

    @Override
    public StateDump state(Caller caller, boolean includeHistory) {
        return StateDump.of(
                engine, caller, includeHistory, ProcessHandle.current().pid(), null);
    }

    @Override
    public List<Grant> load() {
        return List.of();
    }

    @Override
    public void save(Grant grant) {}

    @Override
    public void delete(Grant grant) {}

    @Override
    public void close() {
        core.close();
    }
}
