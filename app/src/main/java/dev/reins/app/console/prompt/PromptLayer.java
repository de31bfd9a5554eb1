package dev.reins.app.console.prompt;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.hosts.HostPrompt;
import dev.reins.engine.prompt.Prompt;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Shows the head of the queue over the page. On the desktop seat, where everything has been released, it takes the
 * focus. With a private seat, and for a linked host, it leaves the focus where the supervisor has it.
 */
public final class PromptLayer {
    private final StackPane layer = Theme.style(new StackPane(), "prompts");
    private @Nullable PromptCard card;

    /** This engine's own question comes before any host's. */
    private record Head(Optional<Prompt> own, Optional<HostPrompt> linked) {
        static Head of(Snapshot snapshot) {
            return new Head(
                    snapshot.prompt(),
                    snapshot.hostPrompts().stream()
                            .findFirst()
                            .filter(_ -> snapshot.prompt().isEmpty()));
        }

        Optional<PromptModel> shownAt(long nanos) {
            return own.map(prompt -> PromptModel.of(prompt, nanos))
                    .or(() -> linked.map(prompt -> PromptModel.of(prompt, nanos)));
        }
    }

    public PromptLayer(ConsoleContext context) {
        layer.setPickOnBounds(false);
        layer.setMinSize(0, 0);
        context.pulse().watch(Head::of, head -> show(context, head));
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

    private void show(ConsoleContext context, Head head) {
        boolean hadFocus = layer.isFocusWithin();
        Snapshot now = context.pulse().latest();
        card = head.shownAt(now.nanos())
                .map(model -> new PromptCard(model, context))
                .orElse(null);
        layer.getChildren().setAll(card == null ? List.of() : List.of(card.node()));
        if (head.own().isPresent()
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
