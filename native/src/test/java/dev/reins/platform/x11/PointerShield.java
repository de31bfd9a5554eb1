package dev.reins.platform.x11;

import dev.reins.engine.seat.SeatException;
import dev.reins.platform.Platform;

/**
 * Runs on Linux beside Wine. Wine moves the X pointer after each injected move, and reports the X server's echo as a
 * person's move, which Windows never does. An invisible window on top of Wine's own takes the echoes instead.
 */
final class PointerShield {
    private PointerShield() {}

    public static void main(String[] args) {
        try (XConnection x =
                XConnection.open(Platform.current().currentDisplay().orElseThrow())) {
            int shield = x.newId();
            Xcb.createWindow(
                    x.handle(),
                    0,
                    shield,
                    x.root(),
                    0,
                    0,
                    Short.MAX_VALUE,
                    Short.MAX_VALUE,
                    0,
                    X11.INPUT_ONLY,
                    0,
                    0,
                    new int[1]);
            Xcb.mapWindow(x.handle(), shield);
            x.selectEvents(x.root(), X11.SUBSTRUCTURE_NOTIFY_MASK);
            while (true) {
                x.flush();
                x.waitForEvent();
                Xcb.configureWindow(x.handle(), shield, X11.CONFIG_STACK_MODE, new int[] {X11.STACK_ABOVE});
            }
        } catch (SeatException _) {
            // The display has ended, and the tests with it.
        }
    }
}
