package dev.reins.platform.windows.api;

import dev.reins.platform.jna.Libraries;
import java.nio.ByteBuffer;

/** Bitmaps, and copying between them and the screen. */
public final class Gdi32 {
    public static final int SRCCOPY = 0x00CC0020;
    public static final int DIB_RGB_COLORS = 0;
    private static final int BITMAPINFOHEADER_BYTES = 40;

    static {
        Libraries.bindCamelCase(Gdi32.class, "gdi32", "");
    }

    private Gdi32() {}

    /** The BITMAPINFO for ints of 0xRRGGBB. A negative height puts the top row first. */
    public static ByteBuffer rowsOfInts(int width, int height) {
        return Win32.struct(BITMAPINFOHEADER_BYTES + Integer.BYTES)
                .putInt(0, BITMAPINFOHEADER_BYTES)
                .putInt(4, width)
                .putInt(8, -height)
                .putShort(12, (short) 1)
                .putShort(14, (short) Integer.SIZE);
    }

    /** Draws rows of 0xRRGGBB pixels from the top left. */
    public static void draw(long context, int[] pixels, int width, int height) {
        setDIBitsToDevice(
                context, 0, 0, width, height, 0, 0, 0, height, pixels, rowsOfInts(width, height), DIB_RGB_COLORS);
    }

    public static native long createCompatibleDC(long context);

    public static native boolean deleteDC(long context);

    public static native long createDIBSection(
            long context, ByteBuffer info, int usage, long[] pixels, long section, int offset);

    public static native long selectObject(long context, long object);

    public static native boolean deleteObject(long object);

    public static native boolean bitBlt(
            long to, int x, int y, int width, int height, long from, int fromX, int fromY, int operation);

    private static native int setDIBitsToDevice(
            long context,
            int x,
            int y,
            int width,
            int height,
            int fromX,
            int fromY,
            int firstRow,
            int rows,
            int[] pixels,
            ByteBuffer info,
            int usage);

    public static native boolean gdiFlush();
}
