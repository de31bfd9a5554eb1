package dev.reins.app.console.live;

import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.timeline.model.Glance;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.json.Json;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An overlay as shapes, which unlike a second canvas cost nothing where there are none. It lies exactly on the picture. */
final class OverlayLayer {
    private static final double AIM_GAP = 5;
    private static final double AIM_REACH = 13;
    private static final double LONGEST_GLANCE = 64;
    private static final double TAG_HEIGHT = 16;
    private static final double TAG_ROOM = 140;

    private final Group boxes = new Group();
    private final Group motion = new Group();
    private final Group root = new Group(boxes, motion);
    private Overlay shown = Overlay.NONE;
    private Fit shownFit = Fit.NONE;

    OverlayLayer() {
        root.setMouseTransparent(true);
        root.setManaged(false);
    }

    Node root() {
        return root;
    }

    void show(Overlay overlay, Fit fit) {
        boolean moved = !fit.equals(shownFit);
        if (moved || !overlay.boxes().equals(shown.boxes())) {
            boxes.getChildren()
                    .setAll(overlay.boxes().stream().map(box -> box(box, fit)).toList());
        }
        if (moved || !overlay.motion().equals(shown.motion())) {
            motion.getChildren().clear();
            addPath(overlay.motion().path(), fit);
            Glance aim = overlay.motion().aim();
            if (aim != null) {
                addAim(aim, fit);
            }
        }
        shown = overlay;
        shownFit = fit;
    }

    private static Node box(Overlay.Box box, Fit fit) {
        Rectangle outline = Ui.styled(new Rectangle(), "outline");
        fit.place(outline, box.region());
        Label tag = Ui.label(Words.line(box.label(), 60), "tag");
        if (box.kind() == Overlay.Kind.GATE) {
            tag.setGraphic(new FontIcon(Feather.LOCK));
        }
        tag.setMaxWidth(Math.min(Math.max(TAG_ROOM, outline.getWidth()), fit.left() + fit.width() - outline.getX()));
        tag.relocate(
                outline.getX() - 1,
                outline.getY() - TAG_HEIGHT >= fit.top() ? outline.getY() - TAG_HEIGHT : outline.getY());
        return Ui.styled(new Group(outline, tag), "box", Json.word(box.kind()) + "-box");
    }

    private void addPath(List<Point> path, Fit fit) {
        if (!path.isEmpty()) {
            Polyline trail = Ui.styled(new Polyline(), "trail");
            path.forEach(point -> trail.getPoints().addAll(fit.x(point), fit.y(point)));
            motion.getChildren()
                    .addAll(trail, Ui.styled(new Circle(fit.x(path.getLast()), fit.y(path.getLast()), 4.5), "pointer"));
        }
    }

    private void addAim(Glance glance, Fit fit) {
        double x = fit.left() + fit.width() / 2;
        double y = fit.top() + fit.height() / 2;
        motion.getChildren().add(Ui.styled(new Circle(x, y, AIM_REACH), "aim"));
        if (glance.speed() > 0) {
            double right = (double) glance.right() / glance.speed();
            double down = (double) glance.down() / glance.speed();
            double from = AIM_REACH + AIM_GAP;
            double to = from + LONGEST_GLANCE * glance.strength();
            motion.getChildren()
                    .addAll(
                            Ui.styled(
                                    new Line(x + right * from, y + down * from, x + right * to, y + down * to),
                                    "trail"),
                            Ui.styled(new Circle(x + right * to, y + down * to, 3), "pointer"));
        }
    }
}
