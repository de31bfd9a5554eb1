package dev.reins.app.wire.server;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.StateDump;
import dev.reins.engine.seat.WindowInfo;
import java.util.List;

/** What a caller may know of the engine.  */
public interface Inspector {
    List<WindowInfo> windows(Caller caller);

    StateDump state(Caller caller, boolean includeHistory);
}
