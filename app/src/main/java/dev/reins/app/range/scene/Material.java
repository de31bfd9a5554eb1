package dev.reins.app.range.scene;

/** What a surface is made of. None comes near the targets' magenta or the finish's green. */
enum Material {
    PAVING,
    BRICK,
    SANDSTONE,
    CONCRETE,
    PLANKS,
    CRATE,
    STEEL;

    /**
     * The unlit colour at a place on a surface, in metres from its top left.
     *
     * @param variety makes one surface unlike the next
     */
    int colourAt(double x, double y, double width, double height, int variety) {
        int colour = switch (this) {
            case PAVING -> blocks(x, y, 1.25, 0.8, 0xB5A892, 0x8F8B84, 0x57524A, variety);
            case BRICK -> blocks(x, y, 0.56, 0.24, 0xB4623F, 0x7E4634, 0xB3A592, variety);
            case SANDSTONE -> blocks(x, y, 1.1, 0.5, 0xDCC195, 0xB7996F, 0x7D6A50, variety);
            case CONCRETE -> blocks(x, y, 2.4, 1.15, 0xB9BBB8, 0x999FA2, 0x63676A, variety);
            case PLANKS -> planks(x, y, variety);
            case CRATE -> crate(x, y, width, height, variety);
            case STEEL -> Rgb.scale(variety % 2 == 0 ? 0x2F6F8F : 0xC28A2E, 0.9 + 0.16 * ribs(x));
        };
        return Rgb.scale(colour, 0.94 + 0.12 * Noise.cell((int) (x * 48), (int) (y * 48) + variety));
    }

    private static double ribs(double x) {
        return Math.clamp(Math.abs(x * 3.6 % 1 - 0.5) * 8 - 2, -1, 1);
    }

    private static int blocks(
            double x, double y, double length, double tall, int pale, int dark, int joint, int variety) {
        int course = (int) (y / tall);
        double along = x / length + course % 2 * 0.5 + Noise.cell(course, variety) * 0.2;
        double inX = along % 1 * length;
        double inY = y - course * tall;
        int stone = Rgb.mix(pale, dark, Noise.cell((int) along + variety, course));
        double bevel = inY < 0.05 ? 1.1 : inY > tall - 0.04 ? 0.85 : 1;
        double fromJoint = Math.min(Math.min(inX, length - inX), Math.min(inY, tall - inY));
        return Rgb.mix(joint, Rgb.scale(stone, bevel * (0.93 + 0.14 * Noise.smooth(x * 7, y * 7))), fromJoint * 45);
    }

    private static int planks(double x, double y, int variety) {
        int plank = (int) (x / 0.28);
        double inX = x - plank * 0.28;
        int wood = Rgb.mix(0xB98B55, 0x805733, Noise.cell(plank, variety));
        double grain = 0.86 + 0.28 * Noise.smooth(x * 26, y * 1.6 + plank * 9);
        return Rgb.mix(0x3A2816, Rgb.scale(wood, grain), Math.min(inX, 0.28 - inX) * 50);
    }

    private static int crate(double x, double y, double width, double height, int variety) {
        double fromEdge = Math.min(Math.min(x, width - x), Math.min(y, height - y));
        double fromBrace = Math.abs(x / width - y / height) * width * 0.7 + 0.06;
        double inside = Math.min(fromEdge, fromBrace) - 0.14;
        return inside < 0
                ? Rgb.scale(0xC79C62, 0.88 + 0.2 * Noise.smooth(x * 9 + variety, y * 9))
                : Rgb.scale(planks(x, y, variety), Math.min(0.5 + inside * 7, 0.95));
    }
}
