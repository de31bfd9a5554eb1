package dev.reins.app.console.prompt;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.prompt.Prompt;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Shows the head of the queue over the page. On the desktop seat, where everything has been released, it takes the
 * focus. With a private seat it leaves the focus where the supervisor has it.
 */
public final class PromptLayer {
    private final StackPane layer = Theme.style(new StackPane(), "prompts");
    private @Nullable PromptCard card;

    public PromptLayer(ConsoleContext context) {
        layer.setPickOnBounds(false);
        layer.setMinSize(0, 0);
        context.pulse().watch(Snapshot::prompt, prompt -> show(context, prompt));
        context.pulse().each(snapshot -> {
            if (card != null) {
                card.update(snapshot);
            }
        });
    }

    public Node node() {
        return layer;
    }

    public void takeFocus() {
        if (card != null) {
            card.safeButton().requestFocus();
        }
    }

    private void show(ConsoleContext context, Optional<Prompt> prompt) {
        boolean hadFocus = layer.isFocusWithin();
        Snapshot now = context.pulse().latest();
        card = prompt.map(head -> new PromptCard(new PromptModel(head, now.nanos()), context))
                .orElse(null);
        layer.getChildren().setAll(card == null ? List.of() : List.of(card.node()));
        if (card != null
                && now.isOnDesktop()
                && layer.getScene() != null
                && layer.getScene().getWindow() instanceof Stage stage) {
            Ui.raise(stage);
            takeFocus();
        } else if (hadFocus) {
            takeFocus();
        }
    }
}
