package dev.reins.app.bench;

import dev.reins.app.sight.View;
import dev.reins.app.testing.Desk;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.platform.testing.Poster;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;

/** Observing through the socket, beside maim, and how well the detector does on real menus. */
final class SightSection implements Section {
    private static final Rect HD = new Rect(0, 0, 1280, 720);

    @Override
    public String name() {
        return "sight";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {
        Frame shop = MenuSurvey.run(report, scratch);
        try (Desk desk = new Desk(TestDisplay.start(3840, 2160), Files.createTempDirectory(scratch, "core"))) {
            desk.witness.closeWindow(desk.otherWindow);
            desk.witness.moveWindow(desk.game, 0, 0);
            timeObserving(report, desk, shop, scratch);
            timeReading(report, desk, shop);
        }
    }

    private static void timeObserving(Report report, Desk desk, Frame picture, Path scratch) throws Exception {
        Poster.show(desk.witness, desk.game, picture);
        report.row("observe, 720p JPEG", observing(desk, 300, Map.of()))
                .beside("maim", maim(desk, scratch, "jpg"))
                .medianAtMost(6)
                .timesBetter(4);
        report.row("observe, 720p PNG", observing(desk, 30, Map.of("format", "png")))
                .beside("maim", maim(desk, scratch, "png"));
        Poster.show(desk.witness, desk.game, picture.crop(new Rect(320, 120, 640, 480)));
        report.row("observe, 640x480 JPEG", observing(desk, 300, Map.of())).beside("maim", maim(desk, scratch, "jpg"));
        Poster.show(desk.witness, desk.game, picture.scaledTo(3840, 2160));
        Samples whole = maim(desk, scratch, "jpg");
        report.row("observe, 4K JPEG scaled to 1280", observing(desk, 30, Map.of()))
                .beside("maim", whole);
        report.row("observe, 4K JPEG whole", observing(desk, 30, Map.of("max_width", 3840)))
                .beside("maim", whole);
    }

    private static void timeReading(Report report, Desk desk, Frame shop) throws Exception {
        Samples fresh = new Samples();
        for (int round = -5; round < 20; round++) {
            // Each round's text differs by a fraction of a pixel, so that no line has been read before.
            Poster.show(
                    desk.witness,
                    desk.game,
                    shop.crop(new Rect(0, 0, 1274 - round, 714 - round)).scaledTo(HD.width(), HD.height()));
            View.of(desk.agent);
            Samples once = Samples.timing(
                    0, 1, () -> View.of(desk.agent, "marks", true).mark("Buy"));
            if (round >= 0) {
                fresh.add(once.median());
            }
        }
        report.row("observe with marks, 720p, new text", fresh).medianAtMost(300);
        report.row("observe with marks, 720p, text seen before", observing(desk, 20, Map.of("marks", true)))
                .medianAtMost(300);
    }

    private static Samples observing(Desk desk, int runs, Map<String, Object> arguments) throws Exception {
        return Samples.timing(
                runs / 2,
                runs,
                () -> Base64.getDecoder()
                        .decode(desk.agent
                                .run("screen", "observe", arguments)
                                .path("image_base64")
                                .asString()));
    }

    static Samples maim(Desk desk, Path scratch, String format) throws Exception {
        String file = scratch.resolve("maim." + format).toString();
        // For PNG, maim's lowest quality is its quickest compression.
        ProcessBuilder maim = new ProcessBuilder(
                "maim", "-u", "-m", format.equals("png") ? "1" : "8", "-i", Long.toString(desk.game), file);
        return Samples.timing(2, 15, () -> {
            if (desk.display.launch(maim).waitFor() != 0) {
                throw new IllegalStateException("maim failed");
            }
        });
    }
}
