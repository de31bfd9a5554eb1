package dev.reins.app.range.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A walled yard, laid out from a seed. The player starts in its middle, with a clear view of every target. */
public final class Arena {
    public static final Vec START = new Vec(0, 1.7, 0);
    public static final double TARGET_RADIUS = 0.5;
    public static final double FINISH_SIZE = 2.6;

    private static final double HALF = 13;
    private static final double WALL_HEIGHT = 4;
    private static final int TARGETS = 6;
    private static final double BODY_RADIUS = 0.35;
    private static final List<String> SIDES = List.of("NORTH", "EAST", "SOUTH", "WEST");
    private static final List<Material> WALLS =
            List.of(Material.BRICK, Material.SANDSTONE, Material.PLANKS, Material.CONCRETE);

    /** The middle of the doorway in the north wall. */
    public static final Vec FINISH = new Vec(0, FINISH_SIZE / 2, HALF - 0.05);

    private record Block(Box box, Material material) {}

    private final List<Block> blocks = new ArrayList<>();
    private final List<Vec> targets = new ArrayList<>();
    private final int variety;

    public Arena(long seed) {
        var random = new SplittableRandom(seed);
        variety = random.nextInt(1000);
        buildWalls();
        for (int i = 0; i < TARGETS; i++) {
            double bearing = 30 + i * 360.0 / TARGETS;
            placeTarget(bearing + random.nextDouble(-8, 8), random);
            if (i < TARGETS - 1) {
                placeCargo(bearing + 30 + random.nextDouble(-4, 4), i % 2 == 1, random);
            }
        }
    }

    public List<Vec> targets() {
        return List.copyOf(targets);
    }

    public boolean hasRoomAt(Vec eye) {
        var knee = new Vec(eye.x(), 0.5, eye.z());
        return blocks.stream().allMatch(block -> block.box.distanceTo(knee) > BODY_RADIUS);
    }

    public boolean isClearBetween(Vec from, Vec to) {
        return blocks.stream().noneMatch(block -> block.box.blocks(from, to.minus(from)));
    }

    private void buildWalls() {
        for (int side = 0; side < 4; side++) {
            Vec out = Vec.toward(side * 90, 0);
            Vec along = Vec.toward(side * 90 + 90, 0);
            addAlong(side, out.times(HALF + 0.5), 2 * HALF, 1, 0, WALL_HEIGHT, WALLS.get(side));
            addAlong(side, out.times(HALF + 0.3), 2 * HALF, 1, WALL_HEIGHT, WALL_HEIGHT + 0.3, Material.CONCRETE);
            addAlong(side, out.plus(along).times(HALF - 0.4), 2.6, 2.6, 0, 6 + side * 0.6, Material.SANDSTONE);
            for (double offset : new double[] {-4.5, 4.5}) {
                addAlong(side, out.times(HALF - 0.1).plus(along.times(offset)), 0.9, 0.9, 0, 4.8, Material.SANDSTONE);
            }
        }
    }

    private void addAlong(int side, Vec at, double length, double depth, double base, double top, Material material) {
        boolean eastWest = side % 2 == 0;
        blocks.add(new Block(
                Box.standing(at.x(), at.z(), eastWest ? length : depth, eastWest ? depth : length, base, top),
                material));
    }

    private void placeTarget(double bearing, RandomGenerator random) {
        Vec foot = Vec.toward(bearing, 0).times(random.nextDouble(7, 10.5));
        double height = random.nextDouble(1.2, 3.4);
        targets.add(new Vec(foot.x(), height, foot.z()));
        blocks.add(new Block(Box.standing(foot.x(), foot.z(), 0.12, 0.12, 0, height - TARGET_RADIUS), Material.PLANKS));
        blocks.add(new Block(Box.standing(foot.x(), foot.z(), 0.7, 0.7, 0, 0.25), Material.CONCRETE));
    }

    private void placeCargo(double bearing, boolean container, RandomGenerator random) {
        Vec at = Vec.toward(bearing, 0).times(random.nextDouble(9.5, 10.8));
        if (container) {
            blocks.add(new Block(Box.standing(at.x(), at.z(), 2.4, 2.4, 0, 2.4), Material.STEEL));
            return;
        }
        blocks.add(new Block(Box.standing(at.x(), at.z(), 1.5, 1.5, 0, 1.5), Material.CRATE));
        blocks.add(new Block(Box.standing(at.x() + 0.15, at.z() - 0.1, 1, 1, 1.5, 2.5), Material.CRATE));
        blocks.add(new Block(Box.standing(at.x() - 1.3, at.z() - 0.4, 0.9, 0.9, 0, 0.9), Material.CRATE));
    }

    /** Paints and lights everything that never changes. */
    public List<Surface> scenery() {
        var light = new Sunlight(blocks.stream().map(Block::box).toList());
        var surfaces = new ArrayList<>(Sky.surfaces(variety));
        var floor = new Panel(new Vec(-HALF, 0, HALF), new Vec(2 * HALF, 0, 0), new Vec(0, 0, -2 * HALF));
        surfaces.add(light.bake(floor, 64, (across, down) -> floorAt(across * 2 * HALF, down * 2 * HALF)));
        for (int i = 0; i < blocks.size(); i++) {
            for (Panel face : facesInView(blocks.get(i).box)) {
                surfaces.add(light.bake(face, blocks.get(i).material, variety + i));
            }
        }
        for (int side = 0; side < 4; side++) {
            Vec centre = Vec.toward(side * 90, 0).times(HALF - 0.04).plus(Vec.UP.times(3.3));
            Texture board = Signs.board(SIDES.get(side), side % 2 == 0 ? 0x27527A : 0x8A4A22);
            surfaces.add(light.bake(Panel.upright(centre, side * 90, 2.6, 1), 128, board::colourAt));
        }
        return surfaces;
    }

    /** Paving, with a ring painted round the start and a lane to the finish. */
    private int floorAt(double x, double y) {
        double east = x - HALF;
        double north = HALF - y;
        double radius = Math.sqrt(east * east + north * north);
        double fromLine = Math.abs(radius - 4.2);
        if (north > 0 && radius > 4.2) {
            fromLine = Math.min(fromLine, Math.abs(Math.abs(east) - 1.3));
        }
        int paving = Material.PAVING.colourAt(x, y, 2 * HALF, 2 * HALF, variety);
        return fromLine > 0.09 ? paving : Rgb.mix(paving, 0xF0C04A, Math.min((0.09 - fromLine) * 50, 0.8));
    }

    private static List<Panel> facesInView(Box box) {
        Vec size = box.high().minus(box.low());
        Vec middle = box.low().plus(size.times(0.5));
        var faces = new ArrayList<Panel>();
        for (int side = 0; side < 4; side++) {
            boolean eastWest = side % 2 == 0;
            Vec centre = middle.minus(Vec.toward(side * 90, 0).times((eastWest ? size.z() : size.x()) / 2));
            if (Math.max(Math.abs(centre.x()), Math.abs(centre.z())) < HALF + 0.01) {
                faces.add(Panel.upright(centre, side * 90, eastWest ? size.x() : size.z(), size.y()));
            }
        }
        var across = new Vec(size.x(), 0, 0);
        if (box.high().y() < START.y()) {
            faces.add(new Panel(box.high().minus(across), across, new Vec(0, 0, -size.z())));
        } else if (box.low().y() > START.y()) {
            faces.add(new Panel(box.low(), across, new Vec(0, 0, size.z())));
        }
        return faces;
    }
}
