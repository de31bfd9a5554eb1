package dev.reins.app.console.catalogue;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.broker.Roster;
import dev.reins.engine.caller.Caller;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Chooses whose catalogue is shown. */
final class ViewAs {
    private ViewAs() {}

    static Node of(CatalogueModel model, Pulse pulse) {
        MenuButton menu = Ui.named(
                Ui.styled(new MenuButton("", new FontIcon(Feather.EYE)), Styles.FLAT, "view-as"),
                "View the catalogue as you, or as an agent, sees it");
        menu.setMnemonicParsing(false);
        model.viewer.subscribe(viewer -> menu.setText("As " + nameOf(viewer)));
        Runnable fill = () -> menu.getItems()
                .setAll(Stream.concat(
                                Stream.of(Caller.CONSOLE),
                                pulse.latest().visits().stream().map(Roster.Visit::caller))
                        .map(caller -> item(model, caller))
                        .toList());
        menu.setOnShowing(_ -> fill.run());
        fill.run();
        return menu;
    }

    private static MenuItem item(CatalogueModel model, Caller caller) {
        RadioMenuItem item = new RadioMenuItem("As " + nameOf(caller));
        item.setMnemonicParsing(false);
        item.setSelected(caller.agent().equals(model.viewer.get().agent()));
        item.setOnAction(_ -> model.viewer.set(caller));
        return item;
    }

    private static String nameOf(Caller caller) {
        return caller.isOwner() ? "the owner" : "“" + Words.line(caller.agent().label(), 32) + "”";
    }
}
