package dev.reins.app.console.live;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dialogs;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.json.Json;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws, names and removes the supervisor's regions and gated regions. */
final class RegionsMenu {
    private final ConsoleContext context;
    private final Pointing pointing;
    private final Boxes boxes;
    private final MenuButton button = new MenuButton("Regions", new FontIcon(Feather.CROP));
    private final CheckMenuItem shown = new CheckMenuItem("Show marks, regions and motion");

    RegionsMenu(ConsoleContext context, Pointing pointing, Boxes boxes) {
        this.context = context;
        this.pointing = pointing;
        this.boxes = boxes;
        shown.setSelected(context.memory().flag("live.overlay", true));
        shown.selectedProperty().subscribe((_, on) -> context.memory().put("live.overlay", on));
        Ui.rigid(button).getStyleClass().add(Styles.FLAT);
        button.setAccessibleText(button.getText());
        button.setOnShowing(_ -> fill());
        fill();
    }

    MenuButton button() {
        return button;
    }

    boolean showsOverlay() {
        return shown.isSelected();
    }

    private void fill() {
        button.getItems()
                .setAll(
                        Ui.menuItem("Draw a region", Feather.SQUARE, () -> draw(Overlay.Kind.REGION)),
                        Ui.menuItem("Draw a gated region", Feather.LOCK, () -> draw(Overlay.Kind.GATE)),
                        shown);
        List<Boxes.Drawing> drawings =
                context.pulse().latest().game().map(boxes::drawings).orElse(List.of());
        if (!drawings.isEmpty()) {
            button.getItems().add(new SeparatorMenuItem());
        }
        for (Boxes.Drawing drawing : drawings) {
            button.getItems()
                    .add(Ui.menuItem(
                            "Remove the " + Json.word(drawing.box().kind()) + " “"
                                    + Words.line(drawing.box().label(), 40) + "”",
                            Feather.TRASH_2,
                            () -> context.invoker().invoke(drawing.removal())));
        }
    }

    private void draw(Overlay.Kind kind) {
        shown.setSelected(true);
        context.picker().cancel();
        pointing.ask(new Pointing.DrawBox(
                "Drag a box over the " + (kind == Overlay.Kind.GATE ? "part to gate." : "region."),
                region -> askName(kind, region)));
    }

    private void askName(Overlay.Kind kind, Region region) {
        boolean gate = kind == Overlay.Kind.GATE;
        TextField name = new TextField();
        name.setId("region-name");
        name.setAccessibleText("Name");
        name.setPromptText(gate ? "Shop" : "Minimap");

        Button add = Ui.styled(new Button("Add"), Styles.ACCENT);
        add.disableProperty().bind(name.textProperty().map(String::isBlank));
        Runnable close = context.dialogs()
                .ask(
                        Dialogs.sheet(
                                "question",
                                gate ? "Name the gate" : "Name the region",
                                Ui.paragraph(
                                        gate
                                                ? "An agent's click in it will wait for you. It is stored in the game's profile. Input that is under way stops."
                                                : "Agents will see it as a mark with this label.",
                                        "muted"),
                                name),
                        add,
                        () -> {});
        add.setOnAction(
                _ -> context.invoker().invoke(Boxes.adding(kind, name.getText().strip(), region), _ -> close.run()));
        name.setOnAction(_ -> add.fire());
        name.requestFocus();
    }
}
