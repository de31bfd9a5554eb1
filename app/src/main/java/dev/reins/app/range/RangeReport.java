package dev.reins.app.range;

import dev.reins.app.range.scene.Vec;
import dev.reins.app.store.UserFiles;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The truth about the game, for whoever checks what an agent did. Nothing reaches the game this way.
 *
 * @param yaw degrees to the right of north, counting whole turns
 * @param captured whether the mouse is steering the camera
 * @param standing the way to each target that has not been hit
 * @param buttons the shop's buttons, in pixels of the window
 */
public record RangeReport(
        long window,
        long frame,
        double x,
        double z,
        double yaw,
        double pitch,
        double degreesPerCount,
        boolean captured,
        int score,
        int shots,
        List<Bearing> standing,
        boolean won,
        boolean shopOpen,
        int shopClicks,
        List<String> purchases,
        List<ShopButton> buttons) {

    public record Bearing(double yaw, double pitch) {}

    public record ShopButton(String label, Rect area) {}

    static RangeReport of(Game game, Page page, long window, long frame, boolean captured) {
        Vec eye = game.player.eye();
        return new RangeReport(
                window,
                frame,
                eye.x(),
                eye.z(),
                game.player.yaw(),
                game.player.pitch(),
                game.mouse().degreesPerCount(),
                captured,
                game.course.score(),
                game.course.shots(),
                game.course.standing().stream()
                        .map(target -> target.minus(eye))
                        .map(way -> new Bearing(way.yaw(), way.pitch()))
                        .toList(),
                game.course.won(),
                game.shop.isOpen(),
                game.shop.clicks(),
                game.shop.bought().stream().map(Shop.Item::name).toList(),
                Shop.CONTROLS.stream()
                        .map(control -> new ShopButton(control.label(), page.inWindow(control.area())))
                        .toList());
    }

    public Rect button(String label) {
        return buttons.stream()
                .filter(button -> button.label.equals(label))
                .findFirst()
                .orElseThrow()
                .area;
    }

    /** Empty until the game has shown its first frame. */
    public static Optional<RangeReport> read(Path file) {
        return Files.exists(file) ? Optional.of(Json.MAPPER.readValue(file, RangeReport.class)) : Optional.empty();
    }

    /** Replaces the file whole, so that a reader never meets half of it. */
    void write(Path file) {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        try {
            Files.write(draft, Json.MAPPER.writeValueAsBytes(this));
            UserFiles.moveOver(draft, file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the report " + file, e);
        }
    }
}
