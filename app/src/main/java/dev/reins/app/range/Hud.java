package dev.reins.app.range;

import static dev.reins.app.range.Pen.AMBER;
import static dev.reins.app.range.Pen.GLASS;
import static dev.reins.app.range.Pen.GREY;
import static dev.reins.app.range.Pen.WHITE;

import dev.reins.engine.geometry.Rect;
import java.awt.image.BufferedImage;
import java.util.Locale;

/** What is drawn over the world: the marker, the crosshair, the counters and the shop. */
final class Hud {
    private final BufferedImage image;
    private final Page page;

    Hud(BufferedImage image, Page page) {
        this.image = image;
        this.page = page;
    }

    void draw(Game game) {
        try (Pen pen = penAt(0.5, 1)) {
            marker(pen, game);
        }
        try (Pen pen = penAt(0, 0)) {
            targets(pen, game.course);
        }
        try (Pen pen = penAt(1, 0)) {
            pen.plate(GLASS, -174, 20, 154, 72, 10);
            pen.text(GREY, 13, "SCORE", -156, 44);
            pen.text(AMBER, 32, "%04d".formatted(game.course.score()), -158, 78);
        }
        try (Pen pen = penAt(0, 1)) {
            pen.plate(GLASS, 20, -54, 500, 34, 10);
            String mouse =
                    String.format(Locale.ROOT, "[ ] mouse %.3f", game.mouse().degreesPerCount());
            pen.text(GREY, 15, "WASD move    Click fire    B shop    " + mouse, 36, -32);
        }
        if (game.shop.isOpen()) {
            try (Pen pen = new Pen(image, page.left(), page.top(), page.scale())) {
                shop(pen, game.shop);
            }
            return;
        }
        try (Pen pen = penAt(0.5, 0.5)) {
            if (game.course.won()) {
                banner(pen, game.course);
            } else {
                crosshair(pen);
            }
        }
    }

    private Pen penAt(double shareAcross, double shareDown) {
        return new Pen(image, image.getWidth() * shareAcross, image.getHeight() * shareDown, page.scale());
    }

    private static void targets(Pen pen, Course course) {
        pen.plate(GLASS, 20, 20, 236, 72, 10);
        String task =
                course.won() ? "COURSE COMPLETE" : course.finishIsOpen() ? "WALK TO THE FINISH" : "HIT EVERY TARGET";
        pen.text(GREY, 13, task, 38, 44);
        for (int i = 0; i < course.targets(); i++) {
            pen.plate(i < course.hits() ? AMBER : 0xFF465164, 38 + i * 35, 55, 24, 24, 12);
        }
    }

    private static void crosshair(Pen pen) {
        for (int offset : new int[] {-16, 6}) {
            pen.plate(0x90000000, offset - 1, -2, 12, 4, 0);
            pen.plate(0x90000000, -2, offset - 1, 4, 12, 0);
            pen.plate(WHITE, offset, -1, 10, 2, 0);
            pen.plate(WHITE, -1, offset, 2, 10, 0);
        }
    }

    private static void marker(Pen pen, Game game) {
        int finish = 0xFF000000 | game.shop.finish();
        if (game.isFlashing()) {
            pen.facet(
                    0xE0FFE9A0, 128, -252, 146, -214, 190, -222, 160, -186, 112, -146, 106, -176, 66, -190, 112, -208);
        }
        pen.facet(0xFF1C2129, 196, -70, 330, -60, 372, 0, 216, 0);
        pen.facet(0xFF2B323D, 120, -168, 226, -50, 232, 0, 206, 0, 122, -134);
        pen.facet(finish, 120, -176, 128, -188, 244, -104, 226, -82, 226, -34, 120, -154);
        pen.facet(0xFFB9C3D1, 128, -188, 158, -188, 318, -104, 244, -104);
        pen.facet(0xFF39424F, 226, -82, 244, -104, 318, -104, 338, -82, 338, 0, 226, 0);
        pen.facet(0xFF151A21, 139, -186, 148, -186, 290, -104, 272, -104);
        pen.facet(0xFF59D8FF, 138, -158, 208, -84, 208, -74, 138, -152);
        pen.plate(AMBER, 139, -200, 7, 15, 2);
        pen.plate(0xFF151A21, 250, -122, 20, 22, 3);
        pen.plate(0xFF151A21, 292, -122, 20, 22, 3);
        pen.plate(0xFF10161F, 244, -76, 76, 44, 6);
        pen.centred(0xFF59D8FF, 26, "%02d".formatted(game.course.shots() % 100), 282, -44);
    }

    private static void banner(Pen pen, Course course) {
        pen.plate(0xEE111722, -300, -90, 600, 170, 16);
        pen.centred(AMBER, 54, "Course won", 0, -8);
        pen.centred(WHITE, 22, "%d targets in %d shots".formatted(course.hits(), course.shots()), 0, 42);
    }

    private static void shop(Pen pen, Shop shop) {
        pen.plate(0xFF141B27, 284, 140, 712, 438, 16);
        pen.text(WHITE, 34, "Shop", 316, 200);
        pen.text(AMBER, 20, shop.credits() + " credits", 838, 198);
        Shop.Item item = shop.selected();
        pen.facet(
                0xFF000000 | item.colour(),
                560,
                262,
                760,
                262,
                776,
                278,
                776,
                306,
                650,
                306,
                632,
                372,
                580,
                372,
                596,
                306,
                560,
                306);
        pen.text(WHITE, 24, item.name() + " finish", 560, 416);
        pen.text(GREY, 19, shop.bought().contains(item) ? "Yours" : item.price() + " credits", 560, 448);
        for (Shop.Control control : Shop.CONTROLS) {
            Rect area = control.area();
            boolean primary = control.equals(Shop.BUY);
            pen.plate(primary ? 0xFF1F63C9 : 0xFF334057, area.x(), area.y(), area.width(), area.height(), 8);
            if (shop.isHovered(control)) {
                pen.plate(0x28FFFFFF, area.x(), area.y(), area.width(), area.height(), 8);
            }
            pen.outline(control.label().equals(item.name()) ? AMBER : 0xFF8494AE, area, 8);
            pen.centred(WHITE, 26, control.label(), area.x() + area.width() / 2, area.y() + 39);
        }
    }
}
