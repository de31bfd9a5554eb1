package dev.reins.app.console.timeline;

import atlantafx.base.controls.Spacer;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.timeline.model.Details;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.app.console.timeline.model.Pick;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What is selected on the timeline, in words. */
final class DetailsPane {
    private final Navigator navigator;
    private final Label title = Ui.label("", "strong");
    private final GridPane facts = Ui.styled(new GridPane(), "facts");
    private final VBox root;
    private @Nullable Details shown;

    DetailsPane(Navigator navigator) {
        this.navigator = navigator;
        Button copy =
                Ui.iconButton("Copy the details", Feather.COPY, () -> Ui.copy(shown == null ? "" : shown.spoken()));
        Button close = Ui.iconButton(
                "Close the details", Feather.X, () -> navigator.pick().set(null));
        root = Ui.column(
                "details", Ui.row("details-bar", title, new Spacer(), copy, close), Ui.growing(Ui.scrolling(facts)));
        root.setId("timeline-details");
        Ui.show(root, false);
    }

    Region root() {
        return root;
    }

    void refresh() {
        Pick pick = navigator.pick().get();
        Details details = pick == null ? null : Details.of(pick, navigator.timeline());
        if (!Objects.equals(details, shown)) {
            shown = details;
            Ui.show(root, details != null);
            facts.getChildren().clear();
            if (details != null) {
                title.setText(Words.line(details.title()));
                details.facts().forEach(this::add);
            }
        }
    }

    private void add(Details.Fact fact) {
        Label name = Ui.rigid(Ui.label(fact.name(), "caption"));
        GridPane.setValignment(name, VPos.TOP);
        String text = fact.value().lines().map(line -> Words.line(line, 2000)).collect(Collectors.joining("\n"));
        facts.addRow(facts.getRowCount(), name, Ui.growing(Ui.paragraph(text, "fact")));
    }
}
