package dev.reins.platform.x11;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.window.Overlay;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A window that no window manager sees, with an empty input shape. The picture is its background, so the server repaints it. */
public final class X11Overlay implements Overlay {
    private static final int CW_BACK_PIXMAP = 1;
    private static final int DEPTH = 24;

    private final XConnection x;
    private final int window;
    private final int graphics;
    private @Nullable Picture painted;

    public X11Overlay(DisplayAddress display) {
        x = XConnection.open(display);
        window = x.newId();
        graphics = x.newId();
        Xcb.createWindow(
                x.handle(),
                0,
                window,
                x.root(),
                0,
                0,
                1,
                1,
                0,
                X11.INPUT_OUTPUT,
                0,
                X11.CW_OVERRIDE_REDIRECT,
                new int[] {1});
        XDrawing.createGc(x.handle(), graphics, window, 0, new int[1]);
        XFixes.enable(x);
        XFixes.letInputThrough(x, window);
    }

    @Override
    public void show(Picture picture, Point corner) {
        if (!picture.equals(painted)) {
            paint(picture);
        }
        int[] bounds = {corner.x(), corner.y(), picture.width(), picture.height(), X11.STACK_ABOVE};
        Xcb.configureWindow(x.handle(), window, X11.CONFIG_AREA | X11.CONFIG_STACK_MODE, bounds);
        Xcb.mapWindow(x.handle(), window);
        x.sync();
    }

    @Override
    public void hide() {
        Xcb.unmapWindow(x.handle(), window);
        x.sync();
    }

    @Override
    public void close() {
        x.close();
    }

    private void paint(Picture picture) {
        long c = x.handle();
        int pixmap = x.newId();
        ByteBuffer image = X11.struct(4 * picture.pixels().length);
        image.asIntBuffer().put(picture.pixels());
        XDrawing.createPixmap(c, DEPTH, pixmap, window, picture.width(), picture.height());
        XDrawing.putImage(
                c,
                X11.Z_PIXMAP,
                pixmap,
                graphics,
                picture.width(),
                picture.height(),
                0,
                0,
                0,
                DEPTH,
                image.capacity(),
                image);
        boolean shown = x.succeeded(Xcb.changeWindowAttributesChecked(c, window, CW_BACK_PIXMAP, new int[] {pixmap}));
        Xcb.freePixmap(c, pixmap);
        if (!shown) {
            throw new SeatException("The display cannot show an overlay, which needs 24 bits of colour.");
        }
        XDrawing.clearArea(c, 0, window, 0, 0, 0, 0);
        painted = picture;
    }
}
