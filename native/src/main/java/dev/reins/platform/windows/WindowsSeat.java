package dev.reins.platform.windows;

import dev.reins.engine.input.Button;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.platform.seat.AssembledSeat;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.capture.WindowsFrames;
import dev.reins.platform.windows.process.WindowsProcess;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The desktop of this process's session. Windows has no other seat. */
public final class WindowsSeat implements AssembledSeat.Wiring {
    private final int signature = InputBatch.newSignature();
    private final WindowsSink sink = new WindowsSink(signature);
    private final WindowsProbe probe = new WindowsProbe(sink, signature, this::requireListener);
    private volatile @Nullable WindowsListener listener;

    private WindowsSeat() {}

    public static Seat open() {
        WindowsProcess.markAsEngine();
        WindowsSeat parts = new WindowsSeat();
        parts.rehearseTicks();
        Desktop desktop = new WindowsDesktop(parts.sink, parts.signature, parts::requireListener);
        return new AssembledSeat(parts.sink, parts.probe, desktop, new WindowsFrames(), parts);
    }

    /** Binds and loads all that a tick uses, with no effect. On the first armed tick that could pass for a stall. */
    private void rehearseTicks() {
        long window = User32.getDesktopWindow();
        probe.focusOf(window);
        probe.clientArea(window).ifPresent(area -> probe.isOnTopAt(window, area.centre()));
        probe.readDown(new InputSet());
        sink.rehearse(InputSet.of(List.of(Key.KEY_W, Button.LEFT)));
        WindowsProcess.current().takesOurInput();
    }

    @Override
    public void listen(SeatEvents events) {
        listener = WindowsListener.start(signature, events);
    }

    @Override
    public void watch(long window) {
        sink.aimAt(window);
        Optional.ofNullable(listener).ifPresent(started -> started.watch(window));
    }

    @Override
    public void disconnect() {
        Optional.ofNullable(listener).ifPresent(WindowsListener::close);
    }

    private void requireListener() {
        WindowsListener started = listener;
        if (started != null) {
            started.requireAlive();
        }
    }
}
