package dev.reins.platform.x11;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The core protocol, from libxcb. A request returns its cookie, for {@link XConnection#reply}; the offsets of a
 * reply's fields are those of the structs in {@code xcb/xproto.h}.
 */
public final class Xcb {
    static {
        Libraries.bind(Xcb.class, "libxcb.so.1", "xcb_");
    }

    private Xcb() {}

    static native long connectToDisplayWithAuthInfo(String name, @Nullable ByteBuffer auth, int[] screen);

    static native int connectionHasError(long c);

    static native int getFileDescriptor(long c);

    static native long getSetup(long c);

    static native void disconnect(long c);

    static native int flush(long c);

    static native int generateId(long c);

    static native long waitForReply(long c, int cookie, long errorOut);

    static native long requestCheck(long c, int cookie);

    static native long waitForEvent(long c);

    static native long pollForEvent(long c);

    static native long pollForQueuedEvent(long c);

    static native int queryExtension(long c, int length, String name);

    static native int internAtom(long c, int onlyIfExists, int length, String name);

    public static native int createWindow(
            long c,
            int depth,
            int window,
            int parent,
            int x,
            int y,
            int width,
            int height,
            int border,
            int windowClass,
            int visual,
            int valueMask,
            int[] values);

    public static native int destroyWindow(long c, int window);

    public static native int freePixmap(long c, int pixmap);

    public static native int mapWindow(long c, int window);

    public static native int unmapWindow(long c, int window);

    public static native int configureWindow(long c, int window, int valueMask, int[] values);

    public static native int changeWindowAttributesChecked(long c, int window, int valueMask, int[] values);

    public static native int getWindowAttributes(long c, int window);

    public static native int getGeometry(long c, int drawable);

    public static native int queryTree(long c, int window);

    public static native int translateCoordinates(long c, int from, int to, int x, int y);

    public static native int getProperty(
            long c, int delete, int window, int property, int type, int offsetWords, int lengthWords);

    public static native int changeProperty(
            long c, int mode, int window, int property, int type, int format, int count, byte[] data);

    public static native int sendEvent(long c, int propagate, int destination, int eventMask, ByteBuffer event);

    public static native int getSelectionOwner(long c, int selection);

    public static native int getInputFocus(long c);

    public static native int setInputFocus(long c, int revertTo, int window, int time);

    public static native int queryPointer(long c, int window);

    static native int warpPointer(
            long c, int from, int to, int fromX, int fromY, int fromWidth, int fromHeight, int x, int y);

    static native int getImage(long c, int format, int drawable, int x, int y, int width, int height, int planes);

    public static native int queryKeymap(long c);

    public static native int getPointerMapping(long c);

    public static native int grabKeyboard(
            long c, int ownerEvents, int window, int time, int pointerMode, int keyboardMode);

    public static native int grabPointer(
            long c,
            int ownerEvents,
            int window,
            int eventMask,
            int pointerMode,
            int keyboardMode,
            int confineTo,
            int cursor,
            int time);

    public static native int ungrabPointer(long c, int time);
}
