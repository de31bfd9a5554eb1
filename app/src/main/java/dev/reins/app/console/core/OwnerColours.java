package dev.reins.app.console.core;

import dev.reins.engine.caller.AgentId;
import java.util.LinkedHashMap;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** Gives each agent one colour, the same in every panel. */
public final class OwnerColours {
    private static final int AGENT_COLOURS = 6;
    private static final int MAX_REMEMBERED = 1024;

    private final LinkedHashMap<String, Integer> slots = new LinkedHashMap<>();
    private int given;

    /** For an agent's {@linkplain AgentId#label label}: 0 for the owner, else 1 to 6 in the order of arrival. */
    public int slot(String agent) {
        if (agent.equals(AgentId.OWNER.label())) {
            return 0;
        }
        int slot = slots.computeIfAbsent(agent, _ -> 1 + given++ % AGENT_COLOURS);
        if (slots.size() > MAX_REMEMBERED) {
            slots.pollFirstEntry();
        }
        return slot;
    }

    /** The colour's name, for {@link Theme#colour}. */
    public String role(String agent) {
        return "-color-owner-" + slot(agent);
    }

    /** Offers the colour to the node's styles as -owner. */
    public <T extends Node> T applyTo(T node, String agent) {
        int slot = slot(agent);
        // A change of state costs far less than one of class, after which every style is matched again.
        for (int each = 0; each <= AGENT_COLOURS; each++) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass("owner-" + each), each == slot);
        }
        if (!node.getStyleClass().contains("owned")) {
            node.getStyleClass().add("owned");
        }
        return node;
    }
}
