package dev.reins.platform.x11;

import dev.reins.engine.seat.WindowInfo;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The windows that a person would call windows: each program's own, inside any frame that a manager put round it. */
final class TopLevels {
    private static final int DEEPEST_FRAME = 3;

    private final XConnection x;
    private final WindowTree tree;

    TopLevels(XConnection x) {
        this.x = x;
        tree = new WindowTree(x);
    }

    /** From the top of the stack to the bottom. */
    List<WindowInfo> visible() {
        List<WindowInfo> windows = new ArrayList<>();
        for (int outer : tree.childrenOf(x.root())) {
            ByteBuffer attributes = x.reply(Xcb.getWindowAttributes(x.handle(), outer));
            if (attributes == null || attributes.get(26) != X11.VIEWABLE || attributes.getShort(12) == X11.INPUT_ONLY) {
                continue;
            }
            boolean unmanaged = attributes.get(27) != 0;
            int client = clientIn(outer);
            // Toolkits keep one-pixel helpers, and an unmanaged window is a menu unless it is like a game's.
            if (tree.areaOf(client)
                    .filter(area -> area.width() > 1 && area.height() > 1)
                    .isPresent()) {
                describe(client)
                        .filter(info -> !unmanaged || isLikeAGames(client, info))
                        .ifPresent(windows::add);
            }
        }
        return List.copyOf(windows.reversed());
    }

    /** GTK gives its menus titles too, but says whose they are. */
    private boolean isLikeAGames(int window, WindowInfo info) {
        return !info.title().isEmpty() && x.property(window, "WM_TRANSIENT_FOR").length == 0;
    }

    Optional<WindowInfo> describe(int window) {
        if (x.reply(Xcb.getWindowAttributes(x.handle(), window)) == null) {
            return Optional.empty();
        }
        boolean active =
                tree.isWithin(x.requireReply(Xcb.getInputFocus(x.handle())).getInt(8), window);
        return Optional.of(new WindowInfo(
                Integer.toUnsignedLong(window), appIdOf(window), titleOf(window), active, pidOf(window)));
    }

    /** The top-level window that this one belongs to, or frames. */
    int around(int window) {
        int outer = window;
        for (int parent = tree.parentOf(outer);
                parent != x.root() && parent != X11.NONE;
                parent = tree.parentOf(outer)) {
            outer = parent;
        }
        return clientIn(outer);
    }

    private int clientIn(int outer) {
        int managed = managedWithin(outer, DEEPEST_FRAME);
        return managed == X11.NONE ? outer : managed;
    }

    private int managedWithin(int window, int depth) {
        if (x.property(window, "WM_STATE").length > 0) {
            return window;
        }
        int[] children = depth == 0 ? new int[0] : tree.childrenOf(window);
        for (int i = children.length - 1; i >= 0; i--) {
            int managed = managedWithin(children[i], depth - 1);
            if (managed != X11.NONE) {
                return managed;
            }
        }
        return X11.NONE;
    }

    private String titleOf(int window) {
        byte[] title = x.property(window, "_NET_WM_NAME");
        return title.length > 0
                ? new String(title, StandardCharsets.UTF_8)
                : new String(x.property(window, "WM_NAME"), StandardCharsets.ISO_8859_1);
    }

    /** The class, which follows the instance's name. */
    private String appIdOf(int window) {
        String[] names = new String(x.property(window, "WM_CLASS"), StandardCharsets.ISO_8859_1).split("\0", -1);
        return names[Math.min(1, names.length - 1)];
    }

    private long pidOf(int window) {
        byte[] pid = x.property(window, "_NET_WM_PID");
        return pid.length < Integer.BYTES
                ? 0
                : ByteBuffer.wrap(pid).order(ByteOrder.nativeOrder()).getInt();
    }
}
