package dev.reins.platform.windows;

import com.sun.jna.WString;
import dev.reins.engine.geometry.Rect;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.windows.api.Advapi32;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.NativeWindow;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Another program on the desktop. It opens windows when told to, and prints the messages that they get. */
final class WitnessProcess {
    private static final int SW_SHOWNOACTIVATE = 4;
    private static final int SW_MINIMIZE = 6;
    private static final int DACL_SECURITY_INFORMATION = 4;
    private static final int WM_CHAR = 0x102;
    private static final int WM_SETCURSOR = 0x20;
    private static final Set<Integer> KEY_MESSAGES =
            Set.of(User32.WM_KEYDOWN, User32.WM_KEYUP, User32.WM_SYSKEYDOWN, User32.WM_SYSKEYUP);

    private final Map<Long, NativeWindow> windows = new HashMap<>();
    private final Queue<String> orders = new ConcurrentLinkedQueue<>();
    private final NativeWindow mailbox = NativeWindow.mailbox("Witness", (_, _, _) -> false);
    private final RawInput raw = new RawInput();
    private boolean captured;

    public static void main(String[] args) {
        new WitnessProcess().run();
    }

    private void run() {
        Thread.ofPlatform().daemon().start(() -> {
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                    .lines()
                    .forEach(order -> {
                        orders.add(order);
                        User32.postMessageW(mailbox.id(), User32.WM_NULL, 0, 0);
                    });
            Runtime.getRuntime().halt(0);
        });
        while (true) {
            mailbox.pump(Kernel32.INFINITE);
            for (String order = orders.poll(); order != null; order = orders.poll()) {
                long answer = obey(order.split(" ", -1));
                mailbox.pump(0);
                System.out.println("= " + answer);
            }
        }
    }

    private long obey(String[] words) {
        long id = words.length == 2 ? Long.parseLong(words[1]) : 0;
        switch (words[0]) {
            case "open" -> id = open(words[5], User32.WS_OVERLAPPEDWINDOW, 0, rectIn(words));
            case "popup" ->
                id = open(
                        "",
                        User32.WS_POPUP,
                        User32.WS_EX_TOPMOST | User32.WS_EX_TOOLWINDOW | User32.WS_EX_NOACTIVATE,
                        rectIn(words));
            case "focus" -> focus(id);
            case "close" -> windows.remove(id).close();
            case "minimise" -> User32.showWindow(id, SW_MINIMIZE);
            case "capture" -> capture(id);
            case "paint" -> paint(Long.parseLong(words[1]), Integer.parseInt(words[2]));
            case "hide-rights" -> allowToBeAsked(false);
            case "clear" -> clear();
            default -> {}
        }
        return id;
    }

    private long open(String title, int style, int moreStyle, Rect client) {
        int[] frame = Screen.edgesOf(client);
        User32.adjustWindowRectExForDpi(
                frame, style, false, moreStyle, User32.getDpiForWindow(User32.getDesktopWindow()));
        NativeWindow window = NativeWindow.open(
                title,
                style,
                moreStyle,
                new Rect(frame[0], frame[1], frame[2] - frame[0], frame[3] - frame[1]),
                (message, first, second) -> tell(title, message, first, second));
        windows.put(window.id(), window);
        User32.showWindow(window.id(), SW_SHOWNOACTIVATE);
        return window.id();
    }

    /** Windows announces each new foreground window, and Wine 8 does not. */
    private static void focus(long id) {
        User32.setForegroundWindow(id);
        More.notifyWinEvent(User32.EVENT_SYSTEM_FOREGROUND, id, 0, 0);
    }

    private void capture(long id) {
        RawInput.sendTo(id, RawInput.MOUSE, 0);
        User32.clipCursor(Screen.edgesOf(Screen.clientArea(id).orElseThrow()));
        User32.showCursor(false);
        captured = true;
    }

    /** All in this colour, but for the first and the last pixel, which are half as bright. */
    private void paint(long id, int colour) {
        Rect area = Screen.clientArea(id).orElseThrow();
        int[] pixels = new int[area.width() * area.height()];
        Arrays.fill(pixels, colour);
        pixels[0] = pixels[pixels.length - 1] = colour / 2;
        windows.get(id).paint(pixels, area.width(), area.height());
    }

    /** An elevated process of another account, too, lets nobody open it. */
    private static void allowToBeAsked(boolean allowed) {
        long[] descriptor = new long[1];
        Advapi32.convertStringSecurityDescriptorToSecurityDescriptorW(
                new WString(allowed ? "D:(A;;GA;;;WD)" : "D:(D;;GA;;;WD)"), 1, descriptor, 0);
        Security.setKernelObjectSecurity(Kernel32.getCurrentProcess(), DACL_SECURITY_INFORMATION, descriptor[0]);
        Kernel32.localFree(descriptor[0]);
    }

    private void clear() {
        allowToBeAsked(true);
        if (captured) {
            captured = false;
            User32.clipCursor(null);
            User32.showCursor(true);
        }
        windows.values().forEach(NativeWindow::close);
        windows.clear();
    }

    private boolean tell(String title, int message, long first, long second) {
        short low = (short) second;
        short high = (short) (second >> 16);
        if (KEY_MESSAGES.contains(message)) {
            int scanCode = (high & 0xFF) | ((high & 0x100) != 0 ? 0xE000 : 0);
            System.out.printf("%s %s %x %x%n", title, message % 2 == 0 ? "down" : "up", scanCode, first);
            More.translateMessage(Win32.struct(48)
                    .putLong(0, User32.getForegroundWindow())
                    .putInt(8, message)
                    .putLong(16, first)
                    .putLong(24, second));
        } else if (message == WM_CHAR) {
            System.out.printf("%s char %x%n", title, first);
        } else if (message == User32.WM_INPUT && raw.read(second)) {
            System.out.printf("%s raw %d %d%n", title, raw.x(), raw.y());
        } else if (message > User32.WM_MOUSEMOVE && message <= 0x20E) {
            System.out.printf("%s mouse %x %d %d %d%n", title, message, (short) (first >> 16), low, high);
        }
        // Alt, F10 and the right button would otherwise open menus.
        return message != WM_SETCURSOR
                && message > User32.WM_INPUT
                && message <= 0x20E
                && message != User32.WM_SYSCOMMAND;
    }

    private static Rect rectIn(String[] words) {
        return new Rect(
                Integer.parseInt(words[1]),
                Integer.parseInt(words[2]),
                Integer.parseInt(words[3]),
                Integer.parseInt(words[4]));
    }

    private static final class Security {
        static {
            Libraries.bindCamelCase(Security.class, "advapi32", "");
        }

        static native boolean setKernelObjectSecurity(long object, int parts, long descriptor);
    }

    private static final class More {
        static {
            Libraries.bindCamelCase(More.class, "user32", "");
        }

        static native void notifyWinEvent(int event, long window, int object, int child);

        static native boolean translateMessage(ByteBuffer message);
    }
}
