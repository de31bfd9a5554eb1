package dev.reins.platform.x11;

import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.SeatEvents;
import dev.reins.engine.seat.SeatException;
import org.jspecify.annotations.Nullable;

/** An X11 display as the guardian has it. Any client may release what another pressed. */
public final class X11ReleaseOnlySeat implements ReleaseOnlySeat {
    private final DisplayAddress address;
    private final Connections connections;
    private final XConnection x;
    private final FocusTracker focus;
    private final X11Sink sink;
    private @Nullable X11Listener listener;
    private @Nullable KeyLayout layout;

    public X11ReleaseOnlySeat(DisplayAddress address) {
        this.address = address;
        connections = new Connections(address);
        try {
            x = connections.open();
            Inbox inbox = new Inbox(x);
            focus = new FocusTracker(x, inbox);
            sink = new X11Sink(x, inbox, focus, new SentLedger());
        } catch (SeatException e) {
            connections.close();
            throw e;
        }
    }

    @Override
    public synchronized void release(InputSet inputs) {
        sink.releaseAll(inputs);
        sink.flush();
        x.sync();
    }

    @Override
    public synchronized void rehearse(InputSet inputs) {
        sink.rehearse(() -> release(inputs));
    }

    @Override
    public synchronized KeyLayout layout() {
        if (layout == null) {
            layout = Layouts.of(address);
        }
        return layout;
    }

    @Override
    public synchronized void listen(SeatEvents events) {
        X11Listener started = new X11Listener(connections.open(), new SentLedger());
        started.start(events);
        listener = started;
    }

    @Override
    public synchronized void watch(long window) {
        sink.aimAt(X11.idOf(window));
        focus.focusOf(X11.idOf(window));
        if (listener != null) {
            listener.watch(X11.idOf(window));
        }
    }

    @Override
    public void close() {
        connections.close();
    }
}
