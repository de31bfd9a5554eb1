package dev.reins.app.console.timeline;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.KeysTable;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The timeline: its chart or its table, the details of what is selected, and the tools for both. */
public final class TimelinePanel {

    private final Navigator navigator;
    private final TimelineChart chart;
    private final CallTable table;
    private final DetailsPane details;
    private final ToggleButton asTable = new ToggleButton("Table", new FontIcon(Feather.LIST));
    private final Label lost = Ui.chip("", Tone.WARNING);
    private final Region root;
    private final Runnable stopPulse;

    private long revision;
    private long seenNanos = Long.MIN_VALUE;

    /** {@code extras} go into the title bar, as a tool that acts on the marked stretch would. */
    public TimelinePanel(ConsoleContext context, Navigator navigator, Node... extras) {
        this.navigator = navigator;
        chart = new TimelineChart(context, navigator);
        table = new CallTable(navigator);
        details = new DetailsPane(navigator);

        Node filters = table.tools();
        Node zooms = zoomTools(context);
        asTable.getStyleClass().add(Styles.FLAT);
        asTable.selectedProperty().subscribe(shown -> {
            table.forget();
            Ui.show(table.root(), shown);
            Ui.show(filters, shown);
            Ui.show(zooms, !shown);
            chart.root().setVisible(!shown);
        });
        StackPane views = new StackPane(chart.root(), table.root());
        views.setMinSize(0, 0);
        views.setPrefSize(0, 0);
        HBox tools = Ui.row("tools", lost, stretchTool());
        tools.getChildren().addAll(extras);
        tools.getChildren().addAll(filters, zooms, Ui.rigid(asTable));
        if (navigator.isLive()) {
            tools.getChildren().add(followTool());
        }
        Ui.show(lost, false);
        root = Theme.style(Ui.panel("Timeline", new HBox(Ui.growing(views), details.root()), tools), "timeline");
        stopPulse = context.pulse().eachWhileShown(root, snapshot -> refresh(snapshot.nanos()));
    }

    public Region root() {
        return root;
    }

    public void dispose() {
        stopPulse.run();
        chart.dispose();
    }

    private void refresh(long nowNanos) {
        Timeline timeline = navigator.timeline();

        if (navigator.isLive()) {
            navigator.advance(nowNanos);
        }
        // What happens beyond the right edge of a frozen view changes nothing in it.
        if (navigator.following().get() || seenNanos <= navigator.view().toNanos()) {
            revision = timeline.revision();
            seenNanos = timeline.extent().toNanos();
        }
        if (asTable.isSelected()) {
            table.refresh(nowNanos);
        } else {
            chart.refresh(revision);
        }
        details.refresh();
        if (timeline.lost() > 0) {
            Ui.show(lost, true);
            lost.setText(timeline.lost() + " events missed");
        }
    }

    private Node zoomTools(ConsoleContext context) {
        return Ui.row(
                "tools",
                Ui.iconButton("Zoom out (S)", Feather.ZOOM_OUT, () -> navigator.zoom(TimelineChart.ZOOM_STEP)),
                Ui.iconButton("Zoom in (W)", Feather.ZOOM_IN, () -> navigator.zoom(1 / TimelineChart.ZOOM_STEP)),
                Ui.iconButton("Fit everything (F)", Feather.MAXIMIZE, () -> navigator.fit(navigator.whole())),
                Ui.iconButton("The timeline's keys", Feather.HELP_CIRCLE, () -> showKeys(context)));
    }

    private static void showKeys(ConsoleContext context) {
        KeysTable table = new KeysTable();
        TimelineChart.KEYS.forEach(use -> table.add(use.does(), use.how()));
        context.dialogs().inform("Moving about the timeline", table.node());
    }

    private Node stretchTool() {
        Button clear = Ui.button("", Feather.X, () -> navigator.stretch().set(null));
        clear.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        clear.setContentDisplay(ContentDisplay.RIGHT);
        Ui.named(clear, "Clear the marked stretch");
        navigator.stretch().subscribe(stretch -> {
            Ui.show(clear, stretch != null);
            clear.setText(stretch == null ? "" : Times.length(stretch.nanos()) + " marked");
        });
        return clear;
    }

    private Node followTool() {
        FontIcon icon = new FontIcon(Feather.RADIO);
        ToggleButton follow = Ui.styled(new ToggleButton("", icon), "follow");
        follow.selectedProperty().bindBidirectional(navigator.following());
        follow.selectedProperty().subscribe(on -> {
            follow.setText(on ? "Live" : "Frozen");
            icon.setIconCode(on ? Feather.RADIO : Feather.PAUSE);
        });
        return Ui.named(follow, "Follow the session (Space)");
    }
}
