package dev.reins.platform.x11;

import dev.reins.engine.seat.DisplayAddress;
import java.util.ArrayList;
import java.util.List;

/** Connections to one display that are closed together, also when opening a later one fails. */
final class Connections implements AutoCloseable {
    private final DisplayAddress address;
    private final List<XConnection> opened = new ArrayList<>();

    Connections(DisplayAddress address) {
        this.address = address;
    }

    XConnection open() {
        XConnection x = XConnection.open(address);
        opened.add(x);
        return x;
    }

    @Override
    public void close() {
        opened.forEach(XConnection::close);
    }
}
