package dev.reins.app.launch;

import dev.reins.app.games.Launcher;
import dev.reins.app.games.Seats;
import dev.reins.app.guard.Guard;
import dev.reins.app.wire.server.Inspector;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.core.StateDump;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.SessionView;
import java.util.List;
import java.util.OptionalLong;

/** What callers may know of a running engine. */
record EngineInspector(Engine engine, Seats seats, Launcher launcher, Guard guard) implements Inspector {
    @Override
    public List<WindowInfo> windows(Caller caller) {
        if (caller.isOwner()) {
            return seats.current()
                    .map(place -> place.seat().desktop().windows())
                    .orElse(List.of());
        }
        SessionView view = engine.hands().session();
        Game game = view.game();
        return game == null || view.reason() == Reason.TARGET_GONE
                ? List.of()
                : game.seat().desktop().describe(game.windowId()).stream().toList();
    }

    @Override
    public StateDump state(Caller caller, boolean includeHistory) {
        OptionalLong guardian = guard.guardianPid();
        StateDump dump = StateDump.of(
                engine,
                caller,
                includeHistory,
                ProcessHandle.current().pid(),
                guardian.isPresent() ? guardian.getAsLong() : null);
        return caller.isOwner() && !dump.chrome().sessionLocked() ? dump.with(launcher.provenance()) : dump;
    }
}
