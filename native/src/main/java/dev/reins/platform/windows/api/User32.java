package dev.reins.platform.windows.api;

import com.sun.jna.Callback;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Windows, input and the pointer. A RECT or POINT is an {@code int[]}. */
public final class User32 {
    public static final int GA_ROOT = 2;

    public static final int GWL_EXSTYLE = -20;
    public static final int SW_SHOW = 5;
    public static final int SW_RESTORE = 9;
    public static final int SM_SWAPBUTTON = 23;
    public static final int WS_OVERLAPPEDWINDOW = 0x00CF0000;
    public static final int WS_POPUP = 0x80000000;
    public static final int WS_EX_TOPMOST = 0x8;
    public static final int WS_EX_TOOLWINDOW = 0x80;
    public static final int WS_EX_NOACTIVATE = 0x08000000;

    public static final int WDA_EXCLUDEFROMCAPTURE = 0x11;

    public static final int WM_NULL = 0;
    public static final int WM_MOVE = 0x3;
    public static final int WM_SIZE = 0x5;
    public static final int WM_SETFOCUS = 0x7;
    public static final int WM_KILLFOCUS = 0x8;
    public static final int WM_PAINT = 0xF;
    public static final int WM_CLOSE = 0x10;
    public static final int WM_INPUT = 0xFF;
    public static final int WM_KEYDOWN = 0x100;
    public static final int WM_KEYUP = 0x101;
    public static final int WM_SYSKEYDOWN = 0x104;
    public static final int WM_SYSKEYUP = 0x105;
    public static final int WM_SYSCOMMAND = 0x112;
    public static final int WM_MOUSEMOVE = 0x200;

    public static final int EVENT_SYSTEM_FOREGROUND = 0x3;
    public static final int EVENT_SYSTEM_DESKTOPSWITCH = 0x20;

    public interface WindowProcedure extends Callback {
        long invoke(long window, int message, long first, long second);
    }

    public interface EventProcedure extends Callback {
        void invoke(long hook, int event, long window, int object, int child, int thread, int millis);
    }

    public interface WindowVisitor extends Callback {
        boolean invoke(long window, long unused);
    }

    static {
        Libraries.bindCamelCase(User32.class, "user32", "");
    }

    private User32() {}

    public static native int sendInput(int count, ByteBuffer inputs, int inputBytes);

    public static native short getAsyncKeyState(int virtualKey);

    public static native short getKeyState(int virtualKey);

    public static native long getKeyboardLayout(int thread);

    public static native int mapVirtualKeyExW(int code, int mapping, long layout);

    public static native int toUnicodeEx(
            int virtualKey, int scanCode, byte[] keys, char[] typed, int room, int flags, long layout);

    public static native int getDoubleClickTime();

    public static native int getSystemMetrics(int index);

    public static native boolean registerRawInputDevices(ByteBuffer devices, int count, int deviceBytes);

    public static native int getRawInputData(long input, int command, ByteBuffer data, int[] bytes, int headerBytes);

    public static native boolean getCursorInfo(ByteBuffer info);

    public static native boolean getClipCursor(int[] rect);

    public static native boolean clipCursor(int @Nullable [] rect);

    public static native int showCursor(boolean show);

    public static native long loadCursorW(long module, long name);

    public static native long getForegroundWindow();

    public static native boolean setForegroundWindow(long window);

    public static native boolean isWindow(long window);

    public static native boolean isWindowVisible(long window);

    public static native boolean isIconic(long window);

    public static native boolean showWindow(long window, int command);

    public static native boolean showWindowAsync(long window, int command);

    public static native boolean enumWindows(WindowVisitor visitor, long unused);

    public static native long getAncestor(long window, int which);

    public static native long getShellWindow();

    public static native long getDesktopWindow();

    public static native long getWindowLongPtrW(long window, int index);

    public static native int getWindowThreadProcessId(long window, int @Nullable [] process);

    public static native int internalGetWindowText(long window, char[] text, int room);

    public static native boolean getClientRect(long window, int[] rect);

    public static native boolean getWindowRect(long window, int[] rect);

    public static native int mapWindowPoints(long from, long to, int[] points, int count);

    /** The POINT goes by value, with x in the low half. */
    public static native long windowFromPoint(long point);

    public static native long monitorFromPoint(long point, int fallback);

    public static native long monitorFromWindow(long window, int fallback);

    public static native long setThreadDpiAwarenessContext(long context);

    public static native int getDpiForWindow(long window);

    public static native boolean adjustWindowRectExForDpi(int[] rect, int style, boolean menu, int moreStyle, int dpi);

    public static native boolean setWindowPos(long window, long after, int x, int y, int width, int height, int flags);

    public static native short registerClassExW(Pointer windowClass);

    public static native long createWindowExW(
            int moreStyle,
            WString className,
            WString title,
            int style,
            int x,
            int y,
            int width,
            int height,
            long parent,
            long menu,
            long module,
            long parameter);

    public static native boolean destroyWindow(long window);

    public static native long defWindowProcW(long window, int message, long first, long second);

    public static native boolean postMessageW(long window, int message, long first, long second);

    public static native boolean peekMessageW(ByteBuffer message, long window, int first, int last, int removal);

    public static native long dispatchMessageW(ByteBuffer message);

    public static native int msgWaitForMultipleObjectsEx(int count, long handles, int millis, int kinds, int flags);

    public static native long setWinEventHook(
            int first, int last, long module, EventProcedure procedure, int process, int thread, int flags);

    public static native boolean setLayeredWindowAttributes(long window, int clearColour, byte alpha, int flags);

    public static native boolean setWindowDisplayAffinity(long window, int affinity);

    public static native boolean getWindowDisplayAffinity(long window, int[] affinity);

    public static native long getDC(long window);

    public static native int releaseDC(long window, long context);

    public static native boolean printWindow(long window, long context, int flags);
}
