package dev.reins.app.console.agents;

import dev.reins.app.console.connect.ConnectCard;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A card for each agent; until one has called, the line that connects it. */
public final class AgentsPanel {
    private final ConsoleContext context;
    private final VBox cards = new VBox();
    private final Node invitation;
    private Map<AgentSummary, Node> made = Map.of();

    private AgentsPanel(ConsoleContext context) {
        this.context = context;
        invitation = Ui.column(
                "invitation", Ui.paragraph("No agent has called yet. Connect one:", "muted"), ConnectCard.of(context));
    }

    public static Node of(ConsoleContext context) {
        AgentsPanel panel = new AgentsPanel(context);
        context.pulse().every(Duration.ofMillis(200), panel::show);
        Button connect = Ui.iconButton("Connect an agent", Feather.PLUS, () -> ConnectCard.showDialog(context));
        return Theme.style(Ui.panel("Agents", Ui.scrolling(panel.cards), connect), "agents");
    }

    /** A card that has not changed stays, and keeps the focus if it has it. */
    private void show(Snapshot snapshot) {
        Map<AgentSummary, Node> wanted = new LinkedHashMap<>();
        for (AgentSummary summary : AgentSummary.allIn(snapshot)) {
            Node kept = made.get(summary);
            wanted.put(summary, kept != null ? kept : AgentCard.of(summary, context));
        }
        made = wanted;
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
