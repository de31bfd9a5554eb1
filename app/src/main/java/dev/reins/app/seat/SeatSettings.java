package dev.reins.app.seat;

import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.unix.SystemPackages;
import java.util.Optional;

/** Which display a private seat is, and its size in pixels. */
public record SeatSettings(Server server, int width, int height) {
    public static final SeatSettings DEFAULTS = new SeatSettings(Server.AUTO, 1920, 1080);

    public enum Server {
        /** Xwayland on a Wayland desktop that has it, and Xvfb anywhere else. */
        AUTO,
        XVFB,
        XEPHYR,
        XWAYLAND
    }

    /** The same seat, with no window on the desktop. */
    public SeatSettings unseen() {
        return new SeatSettings(Server.XVFB, width, height);
    }

    /** {@code game} goes into the title of a seat that has one. */
    ProcessBuilder serverFor(String game, Optional<DisplayAddress> desktop) {
        return switch (server) {
            case AUTO -> hasXwayland() ? DisplayServer.xwayland(width, height) : DisplayServer.xvfb(width, height);
            case XVFB -> DisplayServer.xvfb(width, height);
            case XWAYLAND -> DisplayServer.xwayland(width, height);
            case XEPHYR ->
                DisplayServer.xephyr(
                        width,
                        height,
                        game + " (Reins's private seat)",
                        desktop.orElseThrow(
                                () -> new SeatException(
                                        "Xephyr is a window, and there is no display to open it on. Set seat.server to \"xvfb\".")));
        };
    }

    private static boolean hasXwayland() {
        return !System.getenv().getOrDefault("WAYLAND_DISPLAY", "").isEmpty()
                && new SystemPackages.Need("Xwayland", "xwayland").isMet();
    }
}
