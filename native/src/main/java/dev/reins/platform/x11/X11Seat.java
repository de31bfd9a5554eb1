package dev.reins.platform.x11;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.sight.FrameSource;
import dev.reins.platform.seat.AssembledSeat;

/** An X11 display as a seat, with one connection each for the tick, the listener, capture and everyone else. */
public final class X11Seat implements AssembledSeat.Wiring {
    private static final int REHEARSALS = 300;

    private final Connections connections;
    private final X11Sink sink;
    private final X11Probe probe;
    private final X11Desktop desktop;
    private final X11Listener listener;

    private X11Seat(DisplayAddress address) {
        connections = new Connections(address);
        try {
            SentLedger ledger = new SentLedger();
            listener = new X11Listener(connections.open(), ledger);
            XConnection tick = connections.open();
            Inbox inbox = new Inbox(tick);
            FocusTracker focus = new FocusTracker(tick, inbox);
            sink = new X11Sink(tick, inbox, focus, ledger);
            probe = new X11Probe(tick, focus);
            rehearseTicks(tick.createHiddenWindow());
            XConnection shared = connections.open();
            desktop = new X11Desktop(shared, new Inbox(shared), address);
        } catch (SeatException e) {
            connections.close();
            throw e;
        }
    }

    /** The seat closes {@code frames} along with itself. */
    public static Seat open(DisplayAddress address, FrameSource frames) {
        X11Seat parts = new X11Seat(address);
        return new AssembledSeat(parts.sink, parts.probe, parts.desktop, frames, parts);
    }

    /** Loads and compiles what a tick calls, to no effect, so that an agent's first key is as quick as the rest. */
    private void rehearseTicks(int window) {
        for (int i = 0; i < REHEARSALS; i++) {
            probe.focusOf(window);
            sink.rehearseAKey();
        }
        probe.readDown(new InputSet());
    }

    @Override
    public void listen(SeatEvents events) {
        listener.start(events);
    }

    @Override
    public void watch(long window) {
        sink.aimAt(X11.idOf(window));
        listener.watch(X11.idOf(window));
    }

    @Override
    public void disconnect() {
        connections.close();
    }
}
