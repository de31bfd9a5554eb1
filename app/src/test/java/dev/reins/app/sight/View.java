package dev.reins.app.sight;

import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.json.Json;
import dev.reins.engine.sight.Frame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;

/** The answer to {@code observe}, as an agent reads it. */
public record View(
        long observation,
        int width,
        int height,
        double scale,
        int windowWidth,
        int windowHeight,
        long ageMs,
        boolean pointerCaptured,
        Double changed,
        Boolean settled,
        List<Shown> marks,
        String format,
        String imageBase64) {
    public record Shown(int mark, String label, int x, int y, int width, int height, String source) {
        public Rect box() {
            return new Rect(x, y, width, height);
        }
    }

    /** The arguments are names and values in turn. */
    public static View of(WireClient agent, Object... arguments) {
        return Json.MAPPER.treeToValue(agent.run("screen", "observe", Desk.args(arguments)), View.class);
    }

    public List<String> labels() {
        return marks.stream().map(Shown::label).toList();
    }

    public Shown mark(String label) {
        return marks.stream()
                .filter(mark -> mark.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError(label + " is not among " + labels()));
    }

    public Frame image() {
        try {
            BufferedImage image =
                    ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(imageBase64)));
            return new Frame(
                    width,
                    height,
                    image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()),
                    0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
