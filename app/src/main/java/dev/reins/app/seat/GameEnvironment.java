package dev.reins.app.seat;

import dev.reins.engine.seat.DisplayAddress;
import java.util.Map;
import java.util.Set;

/** Turns Reins's environment into one that leads to the private display and to no other. */
final class GameEnvironment {
    private static final Set<String> WAYS_TO_THE_DESKTOP = Set.of(
            "WAYLAND_SOCKET",
            "GAMESCOPE_WAYLAND_DISPLAY",
            "MIR_SOCKET",
            "SESSION_MANAGER",
            "DESKTOP_STARTUP_ID",
            "XDG_ACTIVATION_TOKEN",
            "XMODIFIERS",
            "GTK_IM_MODULE",
            "QT_IM_MODULE",
            "SDL_IM_MODULE");

    private static final Map<String, String> X11_ONLY = Map.of(
            // Unset, libwayland would try wayland-0. Empty, it fails, and toolkits that only look at it skip Wayland.
            "WAYLAND_DISPLAY", "",
            "XDG_SESSION_TYPE", "x11",
            "SDL_VIDEODRIVER", "x11",
            "SDL_VIDEO_DRIVER", "x11",
            "GDK_BACKEND", "x11",
            "QT_QPA_PLATFORM", "xcb",
            "CLUTTER_BACKEND", "x11",
            "WINIT_UNIX_BACKEND", "x11",
            "ELECTRON_OZONE_PLATFORM_HINT", "x11",
            "MOZ_ENABLE_WAYLAND", "0");

    private GameEnvironment() {}

    static void confine(Map<String, String> environment, DisplayAddress display) {
        environment.keySet().removeAll(WAYS_TO_THE_DESKTOP);
        environment.putAll(X11_ONLY);
        lead(environment, display);
    }

    /** Names the display, and changes nothing else. */
    static void lead(Map<String, String> environment, DisplayAddress display) {
        environment.put("DISPLAY", display.name());
        display.authority().ifPresent(cookie -> environment.put("XAUTHORITY", cookie.toString()));
    }
}
