package dev.reins.app.demo;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.util.Comparator;
import java.util.Optional;

/** Finds things in a picture by their colour. */
final class Blobs {
    private static final int TOLERANCE = 48;
    private static final int LEAST_SIDE = 8;

    private Blobs() {}

    /** The box round the largest connected area of the colour. */
    static Optional<Rect> largest(Frame image, int colour) {
        var coloured = new GrayU8(image.width(), image.height());
        for (int i = 0; i < coloured.data.length; i++) {
            coloured.data[i] = (byte) (Frame.difference(image.pixels()[i], colour) < TOLERANCE ? 1 : 0);
        }
        return BinaryImageOps.contourExternal(coloured, ConnectRule.FOUR).stream()
                .flatMap(contour ->
                        contour.external.stream()
                                .map(point -> new Rect(point.x, point.y, 1, 1))
                                .reduce(Rect::union)
                                .stream())
                .filter(box -> Math.min(box.width(), box.height()) >= LEAST_SIDE)
                .max(Comparator.comparingLong(Rect::area));
    }
}
