package dev.reins.app.range.scene;

import java.util.ArrayList;
import java.util.List;

/** A distant box of sky, clouds and mountains. */
final class Sky {
    private static final double DISTANCE = 2000;

    private Sky() {}

    static List<Surface> surfaces(int variety) {
        var surfaces = new ArrayList<Surface>();
        for (int bearing = 0; bearing < 360; bearing += 90) {
            Vec centre = Vec.toward(bearing, 0).plus(Vec.UP.times(0.5)).times(DISTANCE);
            surfaces.add(paint(Panel.upright(centre, bearing, 2 * DISTANCE, DISTANCE), 640, 320, variety));
        }
        var top = new Panel(
                new Vec(-DISTANCE, DISTANCE, -DISTANCE), new Vec(2 * DISTANCE, 0, 0), new Vec(0, 0, 2 * DISTANCE));
        surfaces.add(paint(top, 256, 256, variety));
        return surfaces;
    }

    private static Surface paint(Panel panel, int width, int height, int variety) {
        return new Surface(
                panel,
                Texture.paint(
                        width,
                        height,
                        (across, down) -> colourToward(panel.at(across, down).unit(), variety)),
                false);
    }

    private static int colourToward(Vec ray, int variety) {
        int colour = Rgb.mix(0xF6D9B4, 0x86B6E2, ray.y() * 3.2 - 0.25);
        colour = Rgb.mix(colour, 0x2F66B8, ray.y() * 1.3 - 0.35);
        double overhead = 1.7 / (ray.y() + 0.15);
        double cloud = Noise.fractal(ray.x() * overhead + variety, ray.z() * overhead, 5);
        colour = Rgb.mix(colour, Rgb.mix(0xFFF6EA, 0xB4B9CC, (cloud - 0.62) * 5), Math.min((cloud - 0.52) * 7, 0.92));
        double fromSun = 1 - ray.dot(Sunlight.SUN);
        colour = Rgb.mix(colour, 0xFFF8DC, 0.0035 / (fromSun + 0.0022));
        if (ray.y() < 0.42) {
            colour = ridge(colour, ray, variety, 0.27, 0x93A2C0);
            colour = ridge(colour, ray, variety + 40, 0.2, 0x5E7090);
        }
        return colour;
    }

    private static int ridge(int behind, Vec ray, int variety, double height, int rock) {
        double level = 3 / Math.sqrt(1 - ray.y() * ray.y());
        double x = ray.x() * level + variety;
        double z = ray.z() * level;
        double depth = height + (Noise.fractal(x, z, 5) - 0.5) * 0.3 - ray.y();
        if (depth < 0) {
            return behind;
        }
        double crags = Noise.fractal(x * 6 + ray.y() * 14, z * 6 - ray.y() * 11, 3);
        int face = Rgb.mix(Rgb.scale(rock, 0.8 + 0.4 * crags), 0xF4EEF0, (ray.y() + crags * 0.12 - 0.35) * 30);
        return Rgb.mix(behind, Rgb.mix(face, 0xD9CCC0, depth * 2.2), depth * 350);
    }
}
