package dev.reins.engine.seat;

import dev.reins.engine.input.KeyLayout;
import java.util.List;
import java.util.Optional;

/** A seat as any thread may ask about it, without ever delaying the tick. */
public interface Desktop extends SeatProbe {
    /** The visible top-level windows. */
    List<WindowInfo> windows();

    Optional<WindowInfo> describe(long window);

    /** The current layout. It is the same object until the layout changes, and then costs no call to the system. */
    KeyLayout layout();

    int doubleClickMillis();

    /** Why input to this window could not be kept within its bounds, if it could not, and what to do instead. */
    Optional<String> whyNotArm(long window);

    /** As {@link #whyNotArm}, for a reason that holds for every window here. Such a seat may miss the panic keys too. */
    default Optional<String> whyNotArmAny() {
        return Optional.empty();
    }

    /** The process that made the window, by the system's word where it gives one; 0 if nobody says. */
    default long processOf(long window) {
        return describe(window).map(WindowInfo::pid).orElse(0L);
    }
}
