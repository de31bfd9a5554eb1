package dev.reins.app.console.shortcuts;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.timeline.model.Navigator;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.provider.input.InputActions;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/** The timeline's button that drafts a shortcut of the marked stretch. */
public final class MakeShortcut {
    private static final DateTimeFormatter NAME = DateTimeFormatter.ofPattern("'stretch-'MMdd-HHmmss", Locale.ROOT);

    private MakeShortcut() {}

    public static Node button(ConsoleContext context, Navigator navigator) {
        Button button = Ui.tool("Make a shortcut", Feather.ZAP, () -> draft(context, navigator));
        navigator.stretch().subscribe(stretch -> Ui.show(button, stretch != null));
        return button;
    }

    private static void draft(ConsoleContext context, Navigator navigator) {
        Transcript transcript = Transcript.of(
                navigator.timeline(),
                Objects.requireNonNull(navigator.stretch().get()),
                id -> context.engine()
                        .catalogue()
                        .resolve(Caller.CONSOLE, InputActions.PROVIDER, id)
                        .tags()
                        .contains("step"));
        if (transcript.steps().isEmpty()) {
            context.notices().problem("No input action that could be a step begins in the marked stretch.");
            return;
        }
        String name = NAME.format(context.engine().time().now().atZone(ZoneId.systemDefault()));
        context.invoker()
                .invoke(Call.of(ShortcutProvider.NAME, "draft").with("shortcut", transcript.named(name)), _ -> {
                    context.navigation().page().set(ShortcutsPage.TITLE);
                    if (transcript.leftOut() > 0) {
                        context.notices()
                                .tell(
                                        "Actions left out: " + transcript.leftOut()
                                                + ". They were cut short, were too long to keep, or were sequences with targets.");
                    }
                });
    }
}
