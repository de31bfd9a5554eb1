package dev.reins.platform.windows.capture;

import com.sun.jna.Pointer;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.windows.api.Gdi32;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;

/** A bitmap that Windows draws into and Java reads. For one thread. */
final class Canvas implements AutoCloseable {
    private static final int PW_CLIENTONLY = 1;
    private static final int PW_RENDERFULLCONTENT = 2;

    private final int width;
    private final int height;
    private final long context;
    private final long bitmap;
    private final Pointer pixels;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        long[] address = new long[1];
        bitmap = Gdi32.createDIBSection(0, Gdi32.rowsOfInts(width, height), Gdi32.DIB_RGB_COLORS, address, 0, 0);
        if (bitmap == 0) {
            throw new Refusal(Code.NO_USABLE_FRAME, Win32.cannot("make a picture of " + width + " by " + height));
        }
        pixels = new Pointer(address[0]);
        context = Gdi32.createCompatibleDC(0);
        Gdi32.selectObject(context, bitmap);
    }

    boolean fits(Rect area) {
        return area.width() == width && area.height() == height;
    }

    /** Takes the compositor's copy of the window, which holds what Direct3D and OpenGL drew, covered or not. */
    boolean print(long window) {
        // Success may leave the bitmap untouched, and the last frame must not pass for a new one.
        pixels.clear((long) width * height * Integer.BYTES);
        return User32.printWindow(window, context, PW_CLIENTONLY | PW_RENDERFULLCONTENT);
    }

    boolean copyScreen(Rect area) {
        long screen = User32.getDC(0);
        boolean copied = Gdi32.bitBlt(context, 0, 0, width, height, screen, area.x(), area.y(), Gdi32.SRCCOPY);
        User32.releaseDC(0, screen);
        return copied;
    }

    /** Returns whether any pixel is other than black, which is what Windows gives for what it cannot see. */
    boolean readInto(int[] frame) {
        Gdi32.gdiFlush();
        pixels.read(0, frame, 0, frame.length);
        int colours = 0;
        for (int i = 0; i < frame.length; i++) {
            colours |= frame[i];
            frame[i] |= Frame.OPAQUE;
        }
        return (colours & ~Frame.OPAQUE) != 0;
    }

    @Override
    public void close() {
        Gdi32.deleteDC(context);
        Gdi32.deleteObject(bitmap);
    }
}
