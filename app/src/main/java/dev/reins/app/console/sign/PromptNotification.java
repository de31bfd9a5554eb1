package dev.reins.app.console.sign;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.geometry.Point;
import java.util.Optional;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Tells of an agent's question in a corner of the screen, for as long as the console is in the background. */
public final class PromptNotification {
    private static final int MARGIN = 24;

    private PromptNotification() {}

    private record Wording(String who, String what) {
        static Optional<Wording> of(Snapshot snapshot) {
            return snapshot.prompt()
                    .map(prompt -> new Wording(
                            "“" + Words.line(prompt.job().caller().agent().label(), 28) + "”",
                            "It asks to " + Words.line(prompt.question().text(), 48) + "."))
                    .or(() -> snapshot.hostPrompts().stream()
                            .findFirst()
                            .map(prompt -> new Wording(
                                    "The host “" + Words.line(prompt.host(), 28) + "”",
                                    Words.line(prompt.text(), 60))));
        }
    }

    public static Sign keep(ConsoleContext context, Stage console) {
        Sign sign = new Sign(context);
        context.pulse()
                .watch(snapshot -> console.isFocused() ? Optional.<Wording>empty() : Wording.of(snapshot), unseen -> {
                    if (unseen.isEmpty()) {
                        sign.hide();
                        return;
                    }
                    Screen screen = Screen.getPrimary();
                    int right = (int) ((screen.getVisualBounds().getMaxX() - MARGIN) * screen.getOutputScaleX());
                    int top = (int) ((screen.getVisualBounds().getMinY() + MARGIN) * screen.getOutputScaleY());
                    sign.draw(face(unseen.get()));
                    sign.place(picture -> Optional.of(new Point(right - picture.width(), top)));
                });
        return sign;
    }

    private static Region face(Wording wording) {
        ImageView icon = new ImageView(Theme.asset("icon/reins-64.png"));
        icon.setFitWidth(32);
        icon.setFitHeight(32);
        return Ui.row(
                "question-sign",
                icon,
                Ui.column(
                        "question-words",
                        Ui.label(wording.who() + " has a question", "strong"),
                        Ui.label(wording.what()),
                        Ui.label("Switch to Reins to answer.", "caption")));
    }
}
