package dev.reins.app.console.live;

import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.timeline.model.Glance;
import dev.reins.engine.json.Json;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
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
    private final Polyline trail = Ui.styled(new Polyline(), "trail");
    private final Circle tip = Ui.styled(new Circle(), "pointer");
    private final Circle ring = Ui.styled(new Circle(AIM_REACH), "aim");
    private final Group root = new Group(boxes, ring, trail, tip);
    private Overlay shown = Overlay.NONE;
    private Fit shownFit = Fit.NONE;

    OverlayLayer() {
        root.setMouseTransparent(true);
        root.setManaged(false);
        showMotion(shown.motion(), shownFit);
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
            showMotion(overlay.motion(), fit);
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

    private void showMotion(Overlay.Motion motion, Fit fit) {
        Glance aim = motion.aim();
        ring.setVisible(aim != null);
        ring.setCenterX(fit.left() + fit.width() / 2);
        ring.setCenterY(fit.top() + fit.height() / 2);
        List<Double> points = aim != null
                ? strokeOf(aim)
                : motion.path().stream()
                        .flatMap(point -> Stream.of(fit.x(point), fit.y(point)))
                        .toList();
        trail.getPoints().setAll(points);
        trail.setVisible(!points.isEmpty());
        tip.setVisible(!points.isEmpty());
        if (!points.isEmpty()) {
            tip.setRadius(aim != null ? 3 : 4.5);
            tip.setCenterX(points.get(points.size() - 2));
            tip.setCenterY(points.getLast());
        }
    }

    /** From the ring, the way that the camera turns. */
    private List<Double> strokeOf(Glance glance) {
        if (glance.speed() == 0) {
            return List.of();
        }
        double from = AIM_REACH + AIM_GAP;
        return Stream.of(from, from + LONGEST_GLANCE * glance.strength())
                .flatMap(reach -> Stream.of(
                        ring.getCenterX() + reach * (double) glance.right() / glance.speed(),
                        ring.getCenterY() + reach * (double) glance.down() / glance.speed()))
                .toList();
    }
}
