package dev.reins.platform.windows.api;

import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.WString;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.seat.SeatException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A window of this process. Only the thread that made it may pump or close it. */
public final class NativeWindow implements AutoCloseable {
    private static final String CLASS_NAME = "dev.reins.window";
    private static final long HWND_MESSAGE = -3;
    private static final long IDC_ARROW = 32512;
    private static final int WNDCLASSEXW_BYTES = 80;
    private static final int MSG_BYTES = 48;
    private static final int PM_REMOVE = 1;
    private static final int QS_ALLINPUT = 0x1CFF;
    private static final int MWMO_INPUTAVAILABLE = 4;
    private static final Map<Long, NativeWindow> OPEN = new ConcurrentHashMap<>();
    // Windows calls it for as long as the process lives, so it must never be collected.
    private static final User32.WindowProcedure PROCEDURE = NativeWindow::receive;

    public interface Handler {
        /** Returns true to keep Windows from doing what it usually does with the message. */
        boolean handle(int message, long first, long second);
    }

    static {
        try (Memory name = new Memory(2L * (CLASS_NAME.length() + 1));
                Memory windowClass = new Memory(WNDCLASSEXW_BYTES)) {
            name.setWideString(0, CLASS_NAME);
            windowClass.clear();
            windowClass.setInt(0, WNDCLASSEXW_BYTES);
            windowClass.setPointer(8, CallbackReference.getFunctionPointer(PROCEDURE));
            windowClass.setLong(24, Kernel32.getModuleHandleW(0));
            windowClass.setLong(40, User32.loadCursorW(0, IDC_ARROW));
            windowClass.setPointer(64, name);
            User32.registerClassExW(windowClass);
        }
    }

    private final long id;
    private final Handler handler;
    private final ByteBuffer message = Win32.struct(MSG_BYTES);
    private @Nullable RuntimeException failure;

    private NativeWindow(String title, int style, int moreStyle, Rect frame, long parent, Handler handler) {
        this.handler = handler;
        Screen.useRealPixels();
        id = User32.createWindowExW(
                moreStyle,
                new WString(CLASS_NAME),
                new WString(title),
                style,
                frame.x(),
                frame.y(),
                frame.width(),
                frame.height(),
                parent,
                0,
                Kernel32.getModuleHandleW(0),
                0);
        if (id == 0) {
            throw new SeatException(Win32.cannot("open a window"));
        }
        OPEN.put(id, this);
    }

    /** It stays hidden until it is shown. */
    public static NativeWindow open(String title, int style, int moreStyle, Rect frame, Handler handler) {
        return new NativeWindow(title, style, moreStyle, frame, 0, handler);
    }

    /** One that only receives messages. */
    public static NativeWindow mailbox(String title, Handler handler) {
        return new NativeWindow(title, 0, 0, new Rect(0, 0, 0, 0), HWND_MESSAGE, handler);
    }

    /** Makes something that owns a window on a new thread, which then runs it. Returns once it is made. */
    public static <T> T startThread(String name, Supplier<T> make, Consumer<T> run) {
        CompletableFuture<T> made = new CompletableFuture<>();
        Thread.ofPlatform().daemon().name(name).start(() -> {
            try {
                made.complete(make.get());
            } catch (RuntimeException | LinkageError failure) {
                made.completeExceptionally(failure);
                return;
            }
            run.accept(made.join());
        });
        try {
            return made.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof SeatException refusal ? refusal : failure;
        }
    }

    public long id() {
        return id;
    }

    /** Handles all of this thread's messages, having waited up to this long for the first. */
    public void pump(int millis) {
        User32.msgWaitForMultipleObjectsEx(0, 0, millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        while (failure == null && User32.peekMessageW(message, 0, 0, 0, PM_REMOVE)) {
            User32.dispatchMessageW(message);
        }
        if (failure != null) {
            throw failure;
        }
    }

    public void paint(int[] pixels, int width, int height) {
        long context = User32.getDC(id);
        Gdi32.draw(context, pixels, width, height);
        User32.releaseDC(id, context);
    }

    /** Runs a callback's work. An exception cannot pass through Windows, so it is kept for {@link #pump} to throw. */
    public boolean guarded(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (RuntimeException thrown) {
            failure = thrown;
            return false;
        }
    }

    @Override
    public void close() {
        OPEN.remove(id);
        User32.destroyWindow(id);
    }

    private static long receive(long id, int message, long first, long second) {
        NativeWindow window = OPEN.get(id);
        return window != null && window.guarded(() -> window.handler.handle(message, first, second))
                ? 0
                : User32.defWindowProcW(id, message, first, second);
    }
}
