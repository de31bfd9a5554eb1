package dev.reins.platform.windows;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import org.jspecify.annotations.Nullable;

/** The desktop as the guardian has it. Any process may release what another pressed. */
public final class WindowsReleaseOnlySeat implements ReleaseOnlySeat {
    private final int signature = InputBatch.newSignature();
    private final WindowsSink sink = new WindowsSink(signature);
    private final Layouts layouts = new Layouts();
    private @Nullable WindowsListener listener;

    @Override
    public synchronized void release(InputSet inputs) {
        sink.releaseAll(inputs);
        sink.flush();
        if (!sink.owesNothing()) {
            throw new SeatException("Windows takes no input while an elevated program or its lock screen is in front.");
        }
    }

    @Override
    public synchronized void rehearse(InputSet inputs) {
        sink.rehearse(inputs);
    }

    @Override
    public KeyLayout layout() {
        return layouts.current();
    }

    @Override
    public synchronized void listen(SeatEvents events) {
        listener = WindowsListener.start(signature, events);
    }

    @Override
    public synchronized void watch(long window) {
        sink.aimAt(window);
        if (listener != null) {
            listener.watch(window);
        }
    }

    @Override
    public synchronized void close() {
        if (listener != null) {
            listener.close();
        }
    }
}
