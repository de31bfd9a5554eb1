package dev.reins.app.console.prompt;

import dev.reins.app.console.core.Pictures;
import dev.reins.app.console.core.Threads;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Scene;
import dev.reins.engine.sight.Frame;
import javafx.scene.AccessibleRole;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The game as it was when the agent asked, with the target outlined. It shrinks to the room that there is. */
final class GatePicture extends Region {
    private static final double PREFERRED_HEIGHT = 330;
    private static final double MIN_HEIGHT = 100;
    private static final double OUTLINE = 52;

    private final int sceneWidth;
    private final int sceneHeight;
    private final @Nullable Point target;
    private final ImageView picture = new ImageView();
    private final Region outline = Ui.styled(new Region(), "gate-outline");

    GatePicture(Scene scene, @Nullable Point target, Threads threads) {
        this.target = target;
        sceneWidth = scene.width();
        sceneHeight = scene.height();
        threads.inBackground(() -> shrunk(scene), picture::setImage, _ -> setVisible(false));
        outline.setVisible(target != null);
        getChildren().addAll(picture, outline);
        getStyleClass().add("gate-picture");
        setPrefSize(0, PREFERRED_HEIGHT);
        setMinSize(0, MIN_HEIGHT);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(
                target == null
                        ? "The game"
                        : "The game, with the target outlined at " + target.x() + ", " + target.y());
    }

    /** To twice the size at which it shows, which is sharp at 200% too. */
    private static Image shrunk(Scene scene) {
        Frame frame = new Frame(scene.width(), scene.height(), scene.pixels(), 0)
                .fittedTo(1280, (int) (2 * PREFERRED_HEIGHT));
        return Pictures.of(frame);
    }

    @Override
    protected void layoutChildren() {
        double scale = Math.min(getWidth() / sceneWidth, getHeight() / sceneHeight);
        double left = (getWidth() - sceneWidth * scale) / 2;
        double top = (getHeight() - sceneHeight * scale) / 2;
        picture.setFitWidth(sceneWidth * scale);
        picture.setFitHeight(sceneHeight * scale);
        picture.relocate(left, top);
        if (target != null) {
            outline.resizeRelocate(
                    left + target.x() * scale - OUTLINE / 2, top + target.y() * scale - OUTLINE / 2, OUTLINE, OUTLINE);
        }
    }
}
