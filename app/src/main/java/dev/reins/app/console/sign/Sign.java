package dev.reins.app.console.sign;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Poller;
import dev.reins.app.console.core.Theme;
import dev.reins.engine.geometry.Point;
import dev.reins.platform.window.Overlay;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** A picture of a node, on top of the supervisor's screen, where it takes neither the focus nor a click. */
public final class Sign implements AutoCloseable {

    private final ConsoleContext context;
    private final Poller<Boolean> worker;
    private final Group stand = Theme.style(new Group(), "signs");
    private Optional<Overlay.Picture> picture = Optional.empty();

    private boolean hasFailed;

    // The worker's own, under this object's lock.
    private @Nullable Overlay overlay;
    private boolean closed;

    Sign(ConsoleContext context) {
        this.context = context;
        worker = new Poller<>(context.threads(), _ -> {}, this::reportOnce);
        context.theme().dress(new Scene(stand));
    }

    /** Sets what {@link #place} shows. */
    void draw(Region face) {
        stand.getChildren().setAll(face);
        SnapshotParameters sharp = new SnapshotParameters();
        double scale = Screen.getPrimary().getOutputScaleX();
        sharp.setTransform(Transform.scale(scale, scale));
        Image image = face.snapshot(sharp, null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        picture = Optional.of(new Overlay.Picture(width, height, pixels));
    }

    /** {@code corner} runs on a worker, and gives the screen pixel for the picture's top left; nothing hides it. */
    void place(Function<Overlay.Picture, Optional<Point>> corner) {
        picture.ifPresent(drawn -> worker.ask(() -> put(drawn, corner.apply(drawn))));
    }

    void hide() {
        place(_ -> Optional.empty());
    }

    @Override
    public void close() {
        context.threads().workers().execute(this::closeOverlay);
    }

    private void reportOnce(Throwable failure) {
        if (!hasFailed) {
            hasFailed = true;
            context.notices().problem(failure);
        }
    }

    private synchronized boolean put(Overlay.Picture drawn, Optional<Point> corner) {
        if (closed) {
            return false;
        }
        if (overlay == null) {
            overlay = context.host().openOverlay();
        }
        if (corner.isPresent()) {
            overlay.show(drawn, corner.get());
        } else {
            overlay.hide();
        }
        return true;
    }

    private synchronized void closeOverlay() {
        closed = true;
        if (overlay != null) {
            overlay.close();
        }
    }
}
