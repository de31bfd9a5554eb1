package dev.reins.app.console.live;

import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import java.nio.IntBuffer;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** A game's picture with its overlay, live or recorded, or else the reason why there is none. */
public final class FrameView extends Pane {
    private final ImageView image = new ImageView();
    private final OverlayLayer layer = new OverlayLayer();
    private final StackPane excuse = Ui.styled(new StackPane(), "excuse");
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private Overlay overlay = Overlay.NONE;
    private Fit fit = Fit.NONE;
    private List<String> excuseWords = List.of();
    private long frames;

    public FrameView() {
        Theme.style(this, "frame");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        image.setManaged(false);
        excuse.setManaged(false);
        getChildren().addAll(image, layer.root(), excuse);
    }

    /** Copies the frame, which may be smaller than the window that it shows. */
    public void show(Frame frame, int windowWidth, int windowHeight) {
        if (buffer == null || buffer.getWidth() != frame.width() || buffer.getHeight() != frame.height()) {
            buffer = new PixelBuffer<>(
                    frame.width(),
                    frame.height(),
                    IntBuffer.allocate(frame.pixels().length),
                    PixelFormat.getIntArgbPreInstance());
            image.setImage(new WritableImage(buffer));
        }
        buffer.updateBuffer(pixels -> {
            pixels.getBuffer().put(0, frame.pixels());
            return null;
        });
        excuse.setVisible(false);
        excuseWords = List.of();
        setAccessibleText("The game's picture");
        fitTo(windowWidth, windowHeight);
        frames++;
    }

    /** Hides the picture, so that an old one is never taken for the present. */
    public void explain(Ikon icon, String title, String hint) {
        if (!excuseWords.equals(List.of(title, hint))) {
            excuseWords = List.of(title, hint);
            excuse.getChildren().setAll(Ui.placeholder(icon, title, hint));
            excuse.setVisible(true);
            setAccessibleText(title + ". " + hint);
        }
    }

    public void overlay(Overlay next) {
        overlay = next;
        layer.show(next, fit);
    }

    /** How many pictures it has been given. */
    public long frames() {
        return frames;
    }

    /** The room for a picture, in the screen's own pixels. */
    public Rect room() {
        double scale = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
        return new Rect(0, 0, (int) Math.max(1, Math.floor(getWidth()) * scale), (int)
                Math.max(1, Math.floor(getHeight()) * scale));
    }

    boolean hasPicture() {
        return buffer != null && !excuse.isVisible();
    }

    Fit fit() {
        return fit;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        excuse.resize(getWidth(), getHeight());
        fitTo(fit.windowWidth(), fit.windowHeight());
    }

    private void fitTo(int windowWidth, int windowHeight) {
        fit = Fit.of(windowWidth, windowHeight, getWidth(), getHeight());
        image.setX(fit.left());
        image.setY(fit.top());
        image.setFitWidth(fit.width());
        image.setFitHeight(fit.height());
        layer.show(overlay, fit);
    }
}
