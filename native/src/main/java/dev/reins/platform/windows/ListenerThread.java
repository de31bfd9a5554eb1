package dev.reins.platform.windows;

import dev.reins.engine.seat.SeatException;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.NativeWindow;
import dev.reins.platform.windows.api.User32;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that hears raw input and changes of the foreground window, for every listener of this process. It
 * uses no low-level hook, since Windows removes one that is once slow, and tells nobody.
 */
final class ListenerThread {
    static final String TITLE = "Reins listener";
    /** No event tells of a foreground that is left empty, or of a window whose process was killed. */
    private static final int LOOK_AGAIN_MILLIS = 20;

    private static final int WINEVENT_OUTOFCONTEXT = 0;
    private static @Nullable ListenerThread running;

    private final List<WindowsListener> listeners = new CopyOnWriteArrayList<>();
    private final RawInput raw = new RawInput();
    private final NativeWindow mailbox = NativeWindow.mailbox(TITLE, this::handle);
    // A field, since Windows calls it for as long as the thread lives.
    private final User32.EventProcedure procedure =
            (_, event, window, _, _, _, _) -> mailbox.guarded(() -> heard(event, window));

    private ListenerThread() {
        RawInput.sendTo(mailbox.id(), RawInput.KEYBOARD, RawInput.RIDEV_INPUTSINK);
        RawInput.sendTo(mailbox.id(), RawInput.MOUSE, RawInput.RIDEV_INPUTSINK);
        for (int event : List.of(User32.EVENT_SYSTEM_FOREGROUND, User32.EVENT_SYSTEM_DESKTOPSWITCH)) {
            if (User32.setWinEventHook(event, event, 0, procedure, 0, 0, WINEVENT_OUTOFCONTEXT) == 0) {
                throw new SeatException("Windows will not report changes of the foreground window.");
            }
        }
    }

    /** Returns once no event can be missed. */
    static synchronized ListenerThread add(WindowsListener listener) {
        ListenerThread thread = running == null
                ? NativeWindow.startThread("reins-listener", ListenerThread::new, ListenerThread::run)
                : running;
        running = thread;
        thread.listeners.add(listener);
        return thread;
    }

    void remove(WindowsListener listener) {
        listeners.remove(listener);
    }

    void wake() {
        User32.postMessageW(mailbox.id(), User32.WM_NULL, 0, 0);
    }

    private void run() {
        try (mailbox) {
            while (true) {
                boolean watching = false;
                for (WindowsListener listener : listeners) {
                    watching |= listener.lookAtFocus();
                }
                mailbox.pump(watching ? LOOK_AGAIN_MILLIS : Kernel32.INFINITE);
            }
        } catch (RuntimeException | Error failure) {
            // Whatever stopped the listener, the panic keys went with it.
            forget();
            listeners.forEach(listener -> listener.lost(why(failure)));
        }
    }

    private static synchronized void forget() {
        running = null;
    }

    private static String why(Throwable failure) {
        return failure instanceof SeatException ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    private boolean handle(int message, long first, long second) {
        if (message == User32.WM_INPUT && raw.read(second)) {
            listeners.forEach(listener -> listener.hear(raw));
        } else if (message == User32.WM_CLOSE) {
            throw new SeatException("Another program closed the window by which Reins hears the keyboard.");
        }
        return false;
    }

    private boolean heard(int event, long window) {
        if (event == User32.EVENT_SYSTEM_DESKTOPSWITCH) {
            listeners.forEach(WindowsListener::desktopSwitched);
        } else {
            listeners.forEach(listener -> listener.cameToFront(window));
        }
        // Hooks run inside the wait for messages, which might otherwise go on.
        wake();
        return true;
    }
}
