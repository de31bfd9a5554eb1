package dev.reins.platform.seat;

import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.sight.FrameSource;

/** A seat made of one system's parts. */
public record AssembledSeat(InputSink sink, SeatProbe probe, Desktop desktop, FrameSource frames, Wiring wiring)
        implements Seat {
    /** What joins the parts to the system, and to each other. */
    public interface Wiring {
        void listen(SeatEvents events);

        void watch(long window);

        void disconnect();
    }

    @Override
    public void listen(SeatEvents events) {
        wiring.listen(events);
    }

    @Override
    public void watch(long window) {
        wiring.watch(window);
    }

    @Override
    public void close() {
        frames.close();
        wiring.disconnect();
    }
}
