package dev.reins.app.console.shell;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.json.Json;
import dev.reins.engine.session.State;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.stage.Stage;

/** On the desktop seat, the supervisor's own action gives the game the focus. This takes it back when the action ends. */
public final class FocusReturn {
    private FocusReturn() {}

    /** It follows the journal, since a tap can begin and end between two pulses. */
    public static void keep(ConsoleContext context, Stage stage) {
        AtomicBoolean wasManual = new AtomicBoolean();
        context.engine().journal().subscribe(entry -> {
            if (entry.happening() instanceof Happening.SessionChanged change) {
                boolean isManual = change.state().equals(Json.word(State.MANUAL));
                if (wasManual.getAndSet(isManual)
                        && !isManual
                        && context.engine().hands().isShared()) {
                    context.threads().ui().execute(() -> Ui.raise(stage));
                }
            }
        });
    }
}
