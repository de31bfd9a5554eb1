package dev.reins.app.range.scene;

import java.util.List;

/** Bakes the low sun, its shadows and the shade in corners into each surface's texture, so that drawing costs no light. */
final class Sunlight {
    static final Vec SUN = Vec.toward(-128, 34);

    private static final int TEXELS_PER_METRE = 48;
    private static final int LIGHT_SAMPLES_PER_METRE = 6;
    private static final Vec SUN_RAY = SUN.times(60);

    private final List<Box> solids;

    Sunlight(List<Box> solids) {
        this.solids = solids;
    }

    Surface bake(Panel panel, Material material, int variety) {
        double width = panel.across().length();
        double height = panel.down().length();
        return bake(
                panel,
                TEXELS_PER_METRE,
                (across, down) -> material.colourAt(across * width, down * height, width, height, variety));
    }

    Surface bake(Panel panel, int texelsPerMetre, Texture.Painter unlit) {
        Vec normal = panel.normal();
        Texture light =
                cover(panel, LIGHT_SAMPLES_PER_METRE, (across, down) -> lightAt(panel.at(across, down), normal));
        Texture lit = cover(
                panel,
                texelsPerMetre,
                (across, down) -> Rgb.lit(unlit.colourAt(across, down), light.colourAt(across, down)));
        return new Surface(panel, lit, false);
    }

    private static Texture cover(Panel panel, int perMetre, Texture.Painter painter) {
        return Texture.paint(
                2 + (int) (panel.across().length() * perMetre),
                2 + (int) (panel.down().length() * perMetre),
                painter);
    }

    private int lightAt(Vec point, Vec normal) {
        Vec lifted = point.plus(normal.times(0.02));
        Vec open = point.plus(normal.times(0.7));
        double sun = Math.max(0, normal.dot(SUN));
        double clearance = normal.y() > 0.5 ? 0.7 : Math.min(0.7, open.y());
        for (Box solid : solids) {
            if (sun > 0 && solid.blocks(lifted, SUN_RAY)) {
                sun = 0;
            }
            clearance = Math.min(clearance, solid.distanceTo(open));
        }
        double weathering =
                0.8 + 0.4 * Noise.fractal(point.x() * 0.6 + point.y() * 0.2, point.z() * 0.6 - point.y() * 0.3, 3);
        double sky = (0.62 + 0.38 * clearance / 0.7) * weathering;
        sun *= weathering;
        return Rgb.of((int) (76 * sky + 112 * sun), (int) (81 * sky + 88 * sun), (int) (98 * sky + 52 * sun));
    }
}
