package dev.reins.app.guard;

import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.sight.FrameSource;
import dev.reins.platform.shared.SharedFile;
import java.util.concurrent.atomic.AtomicBoolean;

/** A seat that keeps its slot in the shared file, and marks it as the one that input goes to. */
final class GuardedSeat implements Seat {
    private final Seat seat;
    private final SharedFile file;
    private final int slot;
    private final AtomicBoolean closed = new AtomicBoolean();

    GuardedSeat(Seat seat, SharedFile file, int slot) {
        this.seat = seat;
        this.file = file;
        this.slot = slot;
    }

    @Override
    public InputSink sink() {
        return seat.sink();
    }

    @Override
    public SeatProbe probe() {
        return seat.probe();
    }

    @Override
    public Desktop desktop() {
        return seat.desktop();
    }

    @Override
    public FrameSource frames() {
        return seat.frames();
    }

    @Override
    public void listen(SeatEvents events) {
        seat.listen(events);
    }

    @Override
    public void watch(long window) {
        // First, or the guardian could take a seat that has been cleared away for the game's, and halt.
        if (window != 0) {
            file.setCurrentSlot(slot);
        }
        seat.watch(window);
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            seat.close();
            if (file.currentSlot() == slot) {
                // Without its slot, nobody would know where to release what is still down.
                Panic.release(file);
            }
            file.free(slot);
        }
    }
}
