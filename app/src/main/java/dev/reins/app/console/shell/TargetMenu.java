package dev.reins.app.console.shell;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.connect.ConnectCard;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.provider.session.SessionActions;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;

/** Names the armed game, and offers what can be done about it. */
final class TargetMenu {
    private TargetMenu() {}

    static Node of(ConsoleContext context) {
        Label title = Ui.label("", "strong");
        Label seat = Ui.label("", "caption");
        MenuItem choose = Ui.menuItem("Choose a game…", Feather.GRID, context.navigation()::chooseGame);
        MenuItem connect = Ui.menuItem("Connect an agent…", Feather.LINK, () -> ConnectCard.showDialog(context));
        MenuItem disarm = Ui.menuItem(
                "Disarm", Feather.POWER, () -> context.invoker().invoke(Call.of(SessionActions.PROVIDER, "disarm")));
        MenuItem end = Ui.menuItem("End the game…", Feather.X_SQUARE, () -> endGame(context));
        MenuButton menu = new MenuButton(
                null, Ui.column("two-lines", title, seat), choose, connect, new SeparatorMenuItem(), disarm, end);
        menu.setOnShowing(_ -> end.setVisible(
                context.host().place().filter(place -> !place.isDesktop()).isPresent()));
        context.pulse().watch(Snapshot::game, game -> {
            title.setText(game.map(armed -> Words.titleOf(armed.window())).orElse("No game"));
            seat.setText(game.map(armed -> armed.place().isDesktop() ? "On your desktop" : "On a private seat")
                    .orElse("Choose one to begin"));
            menu.setAccessibleText("Game: " + title.getText());
            disarm.setDisable(game.isEmpty());
        });
        return Ui.styled(menu, "target", Styles.FLAT);
    }

    private static void endGame(ConsoleContext context) {
        context.dialogs()
                .confirm(
                        "End the game?",
                        "Its private seat closes. Progress that it has not saved will be lost.",
                        "End the game",
                        () -> context.threads().inBackground(context.host()::endGame, context.notices()::problem));
    }
}
