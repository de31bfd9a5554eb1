package dev.reins.platform.windows;

import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.seat.Desktop;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.platform.seat.Unarmable;
import dev.reins.platform.windows.api.Screen;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.process.WindowsProcess;
import java.util.List;
import java.util.Optional;

/** The desktop's windows and settings. */
final class WindowsDesktop extends WindowsProbe implements Desktop {
    private static final int LONGEST_TITLE = 1024;

    private final Layouts layouts = new Layouts();

    WindowsDesktop(WindowsSink sink, int signature, Runnable requireListener) {
        super(sink, signature, requireListener);
    }

    @Override
    public List<WindowInfo> windows() {
        return Screen.stack().stream()
                .filter(window -> window != User32.getShellWindow() && !isHelper(window))
                .flatMap(window -> describe(window).stream())
                .filter(info -> !info.title().isEmpty())
                .toList();
    }

    @Override
    public Optional<WindowInfo> describe(long window) {
        if (!User32.isWindow(window)) {
            return Optional.empty();
        }
        // This call never waits for the window's program, which may have hung.
        char[] title = new char[LONGEST_TITLE];
        int length = User32.internalGetWindowText(window, title, title.length);
        WindowsProcess process = WindowsProcess.behind(window);
        String program = process.executable()
                .map(path -> path.substring(path.lastIndexOf('\\') + 1))
                .orElse("");
        return Optional.of(new WindowInfo(
                window, program, new String(title, 0, length), readFocus(window) == Focus.HELD, process.pid()));
    }

    @Override
    public KeyLayout layout() {
        return layouts.current();
    }

    @Override
    public int doubleClickMillis() {
        return User32.getDoubleClickTime();
    }

    @Override
    public Optional<String> whyNotArm(long window) {
        if (!User32.isWindow(window)) {
            return Optional.empty();
        }
        if (window == User32.getDesktopWindow() || window == User32.getShellWindow()) {
            return Optional.of(Unarmable.WHOLE_SCREEN);
        }
        if (User32.getAncestor(window, User32.GA_ROOT) != window) {
            return Optional.of("That is only a part of a window. Choose one that `reins windows` lists.");
        }
        WindowsProcess process = WindowsProcess.behind(window);
        if (process.isAnEngine()) {
            return Optional.of(Unarmable.OWN_WINDOW);
        }
        return process.takesOurInput()
                ? Optional.empty()
                : Optional.of(
                        "That program runs as administrator, or hides how it runs, so Windows would drop Reins's input and keep the panic keys from it. Start the game without \"Run as administrator\".");
    }

    private static boolean isHelper(long window) {
        return (User32.getWindowLongPtrW(window, User32.GWL_EXSTYLE) & User32.WS_EX_TOOLWINDOW) != 0;
    }
}
