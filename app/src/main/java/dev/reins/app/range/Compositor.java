package dev.reins.app.range;

import dev.reins.app.range.scene.Arena;
import dev.reins.app.range.scene.Panel;
import dev.reins.app.range.scene.Renderer;
import dev.reins.app.range.scene.Signs;
import dev.reins.app.range.scene.Surface;
import dev.reins.app.range.scene.Texture;
import dev.reins.app.range.scene.Vec;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;

/** Composes the game's frames: the scenery, the targets and the finish, then the HUD. */
final class Compositor {
    private final Game game;
    private final List<Surface> scenery;
    private final Texture standingTarget = Signs.target(true);
    private final Texture fallenTarget = Signs.target(false);
    private final Texture openFinish = Signs.finish(true);
    private final Texture closedFinish = Signs.finish(false);
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    Compositor(Game game, List<Surface> scenery) {
        this.game = game;
        this.scenery = scenery;
    }

    /** The pixels are good until the next call. */
    int[] draw(Page page) {
        if (image.getWidth() != page.windowWidth() || image.getHeight() != page.windowHeight()) {
            image = new BufferedImage(page.windowWidth(), page.windowHeight(), BufferedImage.TYPE_INT_RGB);
        }
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Player player = game.player;
        new Renderer(pixels, image.getWidth(), image.getHeight())
                .draw(surfaces(), player.eye(), player.yaw(), player.pitch(), game.fieldOfView);
        if (game.shop.isOpen()) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = (pixels[i] >> 1) & 0x7F7F7F;
            }
        }
        new Hud(image, page).draw(game);
        return pixels;
    }

    private List<Surface> surfaces() {
        var surfaces = new ArrayList<>(scenery);
        List<Vec> standing = game.course.standing();
        for (Vec target : game.arena.targets()) {
            double size = 2 * Arena.TARGET_RADIUS;
            Panel facing = Panel.upright(target, target.minus(game.player.eye()).yaw(), size, size);
            surfaces.add(new Surface(facing, standing.contains(target) ? standingTarget : fallenTarget, true));
        }
        Panel doorway = Panel.upright(Arena.FINISH, 0, Arena.FINISH_SIZE, Arena.FINISH_SIZE);
        surfaces.add(new Surface(doorway, game.course.finishIsOpen() ? openFinish : closedFinish, false));
        return surfaces;
    }
}
