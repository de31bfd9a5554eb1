package dev.reins.app.console.sign;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.prompt.Prompt;
import java.util.Optional;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Tells of an agent's question in a corner of the screen, for as long as the console is in the background. */
public final class PromptNotification {
    private static final int MARGIN = 24;

    private PromptNotification() {}

    public static Sign keep(ConsoleContext context, Stage console) {
        Sign sign = new Sign(context);
        context.pulse().watch(snapshot -> snapshot.prompt().filter(_ -> !console.isFocused()), unseen -> {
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

    private static Region face(Prompt prompt) {
        ImageView icon = new ImageView(Theme.asset("icon/reins-64.png"));
        icon.setFitWidth(32);
        icon.setFitHeight(32);
        return Ui.row(
                "question-sign",
                icon,
                Ui.column(
                        "question-words",
                        Ui.label(
                                "“" + Words.line(prompt.job().caller().agent().label(), 28) + "” has a question",
                                "strong"),
                        Ui.label("It asks to " + Words.line(prompt.question().text(), 48) + "."),
                        Ui.label("Switch to Reins to answer.", "caption")));
    }
}
