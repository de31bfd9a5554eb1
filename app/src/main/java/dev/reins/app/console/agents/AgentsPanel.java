package dev.reins.app.console.agents;

import dev.reins.app.console.connect.ConnectCard;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.caller.AgentId;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A card for each agent; until one has called, the line that connects it. */
public final class AgentsPanel {
    private final ConsoleContext context;
    private final VBox cards = new VBox();
    private final Node invitation;
    private final ScrollPane scrolling = Ui.scrolling(cards);
    private Map<AgentId, Slot> slots = Map.of();

    /** An agent's place in the list, which gets its card when it comes near the view. */
    private static final class Slot extends BorderPane {
        private static final double LIKELY_HEIGHT = 100;

        private @Nullable AgentSummary shown;

        Slot() {
            setPrefHeight(LIKELY_HEIGHT);
        }

        /** A card that has not changed stays, and keeps the focus if it has it. */
        void show(AgentSummary summary, ConsoleContext context) {
            if (!summary.equals(shown)) {
                shown = summary;
                setCenter(AgentCard.of(summary, context));
                setPrefHeight(USE_COMPUTED_SIZE);
            }
        }

        double extent() {
            return getHeight() > 0 ? getHeight() : LIKELY_HEIGHT;
        }
    }

    private AgentsPanel(ConsoleContext context) {
        this.context = context;
        invitation = Ui.column(
                "invitation", Ui.paragraph("No agent has called yet. Connect one:", "muted"), ConnectCard.of(context));
    }

    public static Node of(ConsoleContext context) {
        AgentsPanel panel = new AgentsPanel(context);
        context.pulse().every(Duration.ofMillis(200), panel::show);
        panel.scrolling
                .vvalueProperty()
                .subscribe((_, _) -> panel.show(context.pulse().latest()));
        Button connect = Ui.iconButton("Connect an agent", Feather.PLUS, () -> ConnectCard.showDialog(context));
        return Theme.style(Ui.panel("Agents", panel.scrolling, connect), "agents");
    }

    private void show(Snapshot snapshot) {
        double room = Math.max(scrolling.getHeight(), Slot.LIKELY_HEIGHT);
        double top = -scrolling.getVvalue() * Math.max(0, cards.getHeight() - room);
        Map<AgentId, Slot> wanted = new LinkedHashMap<>();
        for (AgentSummary summary : AgentSummary.allIn(snapshot)) {
            Slot slot = Objects.requireNonNullElseGet(slots.get(summary.agent()), Slot::new);
            wanted.put(summary.agent(), slot);
            // One more on each side, for Tab to move into.
            if (top + slot.extent() >= -Slot.LIKELY_HEIGHT && top <= room + Slot.LIKELY_HEIGHT) {
                slot.show(summary, context);
            }
            top += slot.extent();
        }
        slots = wanted;
        List<Node> nodes = wanted.isEmpty() ? List.of(invitation) : List.copyOf(wanted.values());
        List<Node> shown = cards.getChildren();
        shown.retainAll(nodes);
        for (int i = 0; i < nodes.size(); i++) {
            if (i == shown.size() || !shown.get(i).equals(nodes.get(i))) {
                shown.remove(nodes.get(i));
                shown.add(i, nodes.get(i));
            }
        }
    }
}
