package dev.reins.app.console.shell;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Ui;
import dev.reins.app.games.SeatKind;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.Stage;

/** Asks before the window closes, if that would end a game or lose an edit. */
public final class Closing {
    private final ConsoleContext context;
    private final Stage stage;
    private Runnable dismiss = () -> {};

    private Closing(ConsoleContext context, Stage stage) {
        this.context = context;
        this.stage = stage;
    }

    public static void guard(ConsoleContext context, Stage stage) {
        Closing closing = new Closing(context, stage);
        stage.setOnCloseRequest(request -> {
            if (closing.asks()) {
                request.consume();
            }
        });
    }

    private boolean asks() {
        dismiss.run();
        boolean endsGame = context.host().launched().stream().anyMatch(launch -> launch.seat() == SeatKind.PRIVATE);
        List<String> losses = new ArrayList<>();
        if (endsGame) {
            losses.add(
                    "The game runs on a private seat, which ends with Reins. Progress that it has not saved will be lost.");
        }
        context.unsaved()
                .pages()
                .forEach(page -> losses.add("The " + page + " page has changes that you have not saved."));
        if (losses.isEmpty()) {
            return false;
        }
        // A taskbar can ask a minimised window to close.
        Ui.raise(stage);
        dismiss = context.dialogs()
                .confirm(
                        endsGame ? "Close Reins and end the game?" : "Close Reins and drop your changes?",
                        String.join("\n\n", losses),
                        endsGame ? "End the game and close" : "Drop them and close",
                        stage::hide);
        return true;
    }
}
