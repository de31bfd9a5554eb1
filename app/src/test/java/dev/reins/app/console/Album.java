package dev.reins.app.console;

import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Where the pictures of a tour go: the docs' few, or else all of them in every look. */
record Album(RunningConsole console, Path folder, boolean all) {
    private static final Map<String, Look> IN_THE_DOCS = Map.of(
            "live", new Look(true, 1440, 900),
            "start", new Look(false, 1280, 720),
            "gate", new Look(true, 1280, 720));
    private static final List<Look> EVERY_LOOK = List.of(
            new Look(false, 1920, 1080),
            new Look(true, 1920, 1080),
            new Look(false, 1120, 640),
            new Look(true, 1120, 640));

    private record Look(boolean dark, int width, int height) {}

    /** Gives the window the look that the docs show it in. */
    void prepare(String name) {
        adopt(Objects.requireNonNull(IN_THE_DOCS.get(name)));
    }

    void take(String name) {
        for (Look look :
                all ? EVERY_LOOK : Stream.ofNullable(IN_THE_DOCS.get(name)).toList()) {
            adopt(look);
            String suffix = all ? "-" + (look.dark() ? "dark" : "light") + "-" + look.width() : "";
            console.screenshot(
                    folder.resolve((name.equals("live") && !all ? "console" : "console-" + name) + suffix + ".png"));
        }
    }

    /** Takes the dialog that is opening, and closes it. */
    void takeDialog(String name) {
        console.find(".scrim");
        take(name);
        FxDisplay.run(console.context().dialogs()::closeAll);
    }

    private void adopt(Look look) {
        FxDisplay.run(() -> console.context().theme().dark().set(look.dark()));
        console.resize(look.width(), look.height());
    }
}
