package dev.reins.engine.executor;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.safety.GateHit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The rules for one order. The tick calls it, so nothing here blocks. */
public interface Judge {
    /** Refuses a press that is denied. {@code down} is the whole held state, with the press. */
    void requireAllowed(Input pressed, InputSet down);

    /** The gate, not yet approved, that this press would pass. */
    @Nullable
    GateHit gateOnPress(Input pressed, InputSet down);

    /** The gate, not yet approved, that a button going down or up here would pass. Already done if the gate is known. */
    CompletableFuture<Optional<GateHit>> gateAt(Point point, Rect clientArea);

    /** The same for a button that is carried over these points, leaving out whatever lies at the first or the last. */
    CompletableFuture<Optional<GateHit>> gateAlong(List<Point> way, Rect clientArea);

    int doubleClickMillis();
}
