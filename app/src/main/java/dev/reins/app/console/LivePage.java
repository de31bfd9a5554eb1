package dev.reins.app.console;

import dev.reins.app.console.agents.AgentsPanel;
import dev.reins.app.console.catalogue.CataloguePanel;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dividers;
import dev.reins.app.console.held.HeldPanel;
import dev.reins.app.console.live.LivePanel;
import dev.reins.app.console.shortcuts.MakeShortcut;
import dev.reins.app.console.start.StartScreen;
import dev.reins.app.console.timeline.TimelinePanel;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.wizard.CalibrateButton;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** The page on which a session is watched. */
final class LivePage {
    private LivePage() {}

    static Node of(ConsoleContext context, Navigator session) {
        Node catalogue = CataloguePanel.of(context);
        // A larger window gives its room to the picture and the timeline.
        SplitPane.setResizableWithParent(catalogue, false);
        Node main = StartScreen.over(() -> watching(context, session), context);
        return Dividers.keep(context, "live", new SplitPane(catalogue, main), 0.2);
    }

    private static Node watching(ConsoleContext context, Navigator session) {
        CalibrateButton calibrate = new CalibrateButton(context);
        Node live = new LivePanel(context, session.timeline(), calibrate.root(), calibrate::isWizardOpen).root();
        Node held = HeldPanel.live(context, session.timeline()).root();
        Node timeline = new TimelinePanel(context, session, MakeShortcut.button(context, session)).root();
        Node agents = AgentsPanel.of(context);

        SplitPane side = Dividers.keep(context, "live.side", stacked(held, agents), 0.55);
        SplitPane top = Dividers.keep(context, "live.top", new SplitPane(live, side), 0.64);
        return Dividers.keep(context, "live.watch", stacked(top, timeline), 0.68);
    }

    private static SplitPane stacked(Node upper, Node lower) {
        SplitPane pane = new SplitPane(upper, lower);
        pane.setOrientation(Orientation.VERTICAL);
        return pane;
    }
}
