package dev.reins.engine.calibration.vision;

import dev.reins.engine.sight.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One frame, in grey, at the sizes that matching needs. Each is made when first asked for, by one thread. */
public final class Picture {
    /** Pictures are shrunk by a whole factor, to about this. Finer detail is mostly aliasing, which does not move with the scene. */
    private static final int WORKING_WIDTH = 320;

    private static final int COARSEST_WIDTH = 64;

    private final int width;
    private final int height;
    private final int side;

    /** Most pictures are only ever compared, and many are kept at once, so this is compact. */
    private final short[] brightness;

    private final List<Plane> levels = new ArrayList<>();
    private final Map<Integer, List<Patch>> patches = new HashMap<>();
    private @Nullable Plane detail;

    /** Keeps nothing of the frame itself. */
    public Picture(Frame frame) {
        width = frame.width();
        height = frame.height();
        side = Math.max(1, Math.round(width / (float) WORKING_WIDTH));
        brightness = new short[(width / side) * (height / side)];
        int[] sums = new int[width];
        for (int y = 0; y < height / side; y++) {
            Arrays.fill(sums, 0);
            for (int row = y * side; row < (y + 1) * side; row++) {
                addBrightness(frame.pixels(), row * width, sums);
            }
            shrinkRow(sums, y * (width / side));
        }
    }

    private static void addBrightness(int[] pixels, int start, int[] sums) {
        for (int x = 0; x < sums.length; x++) {
            int pixel = pixels[start + x];
            sums[x] += ((pixel >> 16) & 255) + ((pixel >> 7) & 510) + (pixel & 255);
        }
    }

    private void shrinkRow(int[] sums, int start) {
        float weight = 1f / (side * side);
        for (int x = 0, columns = width / side; x < columns; x++) {
            int sum = 0;
            for (int column = x * side; column < (x + 1) * side; column++) {
                sum += sums[column];
            }
            brightness[start + x] = (short) (sum * weight + 0.5f);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public double aspect() {
        return width / (double) height;
    }

    public boolean isSameAs(Picture other) {
        return Arrays.equals(brightness, other.brightness);
    }

    /** Whether there is enough in it to follow. */
    public boolean hasDetail(StillMask mask) {
        return patches(0).stream().filter(patch -> patch.avoids(mask)).count() >= Alignment.FEWEST_MATCHES;
    }

    /** Level 0 is the finest, and each next one is half as wide. */
    Plane level(int index) {
        while (levels.size() <= index) {
            levels.add((levels.isEmpty()
                            ? Plane.of(brightness, width, height, side)
                            : levels.getLast().halved())
                    .blurred(1));
        }
        return levels.get(index);
    }

    int coarsestLevel() {
        return Math.max(1, 31 - Integer.numberOfLeadingZeros(width / side / COARSEST_WIDTH));
    }

    Plane detail() {
        if (detail == null) {
            detail = level(coarsestLevel()).detail();
        }
        return detail;
    }

    List<Patch> patches(int level) {
        return patches.computeIfAbsent(level, _ -> Patch.chooseIn(level(level)));
    }
}
