package dev.reins.platform.x11;

import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.platform.seat.Unarmable;
import dev.reins.platform.shared.SharedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A seat's windows and settings, on a connection that every thread but the tick shares. */
final class X11Desktop extends X11Probe implements Desktop {
    // X has no setting of its own. This is SDL's, the longest of the common toolkits' defaults.
    private static final int TOOLKIT_DOUBLE_CLICK_MILLIS = 500;
    private static final String DOUBLE_CLICK_SETTING = "Net/DoubleClickTime";

    private final XConnection x;
    private final TopLevels topLevels;
    private final Layouts layouts;
    private final boolean desktopXwayland;

    X11Desktop(XConnection x, Inbox inbox, DisplayAddress address) {
        super(x, new FocusTracker(x, inbox));
        this.x = x;
        topLevels = new TopLevels(x);
        layouts = new Layouts(x, inbox);
        // Only a display that Reins started comes with a cookie file, and that one is never rootless.
        desktopXwayland = address.authority().isEmpty() && isXwayland(x);
    }

    @Override
    public synchronized List<WindowInfo> windows() {
        return topLevels.visible();
    }

    @Override
    public synchronized Optional<WindowInfo> describe(long window) {
        return topLevels.describe(X11.idOf(window));
    }

    @Override
    public synchronized KeyLayout layout() {
        return layouts.current();
    }

    @Override
    public synchronized int doubleClickMillis() {
        int daemon = x.requireReply(Xcb.getSelectionOwner(x.handle(), x.atom("_XSETTINGS_S0")))
                .getInt(8);
        byte[] settings = daemon == X11.NONE ? new byte[0] : x.property(daemon, "_XSETTINGS_SETTINGS");
        int name = new String(settings, StandardCharsets.ISO_8859_1).indexOf(DOUBLE_CLICK_SETTING);
        // The name is padded to whole words, and a serial number comes between it and the value.
        int value = name + 4 * Math.ceilDiv(DOUBLE_CLICK_SETTING.length(), 4) + 4;
        if (name < 0 || value + Integer.BYTES > settings.length) {
            return TOOLKIT_DOUBLE_CLICK_MILLIS;
        }
        ByteOrder order = settings[0] == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        return Math.max(
                TOOLKIT_DOUBLE_CLICK_MILLIS,
                ByteBuffer.wrap(settings).order(order).getInt(value));
    }

    @Override
    public synchronized long processOf(long window) {
        long attested = XRes.pidOf(x, X11.idOf(window));
        return attested != 0 ? attested : Desktop.super.processOf(window);
    }

    @Override
    public Optional<String> whyNotArmAny() {
        return desktopXwayland
                ? Optional.of(
                        "This display is a Wayland desktop's Xwayland, which may deliver input late and hides where the focus is. Give the game a private seat: reins -- COMMAND")
                : Optional.empty();
    }

    @Override
    public synchronized Optional<String> whyNotArm(long window) {
        if (desktopXwayland) {
            return whyNotArmAny();
        }
        if (X11.idOf(window) == x.root()) {
            return Optional.of(Unarmable.WHOLE_SCREEN);
        }
        return topLevels
                .describe(topLevels.around(X11.idOf(window)))
                .filter(info -> info.pid() == ProcessHandle.current().pid() || isAnotherCore(info.pid()))
                .map(_ -> Unarmable.OWN_WINDOW);
    }

    /** Another instance's console has no class or title of its own to know it by, but it maps its shared file. */
    private static boolean isAnotherCore(long pid) {
        try (Stream<String> mappings = Files.lines(Path.of("/proc/" + pid + "/maps"), StandardCharsets.ISO_8859_1)) {
            return mappings.anyMatch(mapping -> mapping.endsWith("/" + SharedFile.NAME));
        } catch (IOException | UncheckedIOException _) {
            return false;
        }
    }

    /** The extension came with Xwayland 23.1. Before it, the devices' names tell, or a root window with no pixels. */
    private static boolean isXwayland(XConnection x) {
        return x.extension("XWAYLAND").isPresent()
                || XInput.devices(x).stream().anyMatch(device -> device.name().startsWith("xwayland-"))
                || x.reply(Xcb.getImage(x.handle(), X11.Z_PIXMAP, x.root(), 0, 0, 1, 1, -1)) == null;
    }
}
