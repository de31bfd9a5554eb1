package dev.reins.app.console.shell;

import dev.reins.app.console.catalogue.Palette;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Page;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.lock.LockScreen;
import dev.reins.app.console.prompt.PromptLayer;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.provider.session.SessionActions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The frame around the pages. Only the header lies outside the reach of dialogs. */
public final class MainWindow {
    private final ConsoleContext context;
    private final List<Shortcut> shortcuts = new ArrayList<>();
    private final List<Shortcut> pageShortcuts = new ArrayList<>();
    private final BorderPane workspace = new BorderPane();
    private final BorderPane root = Theme.style(new BorderPane(), "shell");

    private @Nullable LockScreen lockScreen;

    public MainWindow(ConsoleContext context, List<Page> pages, Timeline session) {
        this.context = context;
        PromptLayer prompts = new PromptLayer(context);
        Runnable openPalette = unlessInDialog(() -> Palette.show(context));
        Runnable showKeys = unlessInDialog(() -> KeysSheet.show(context, shortcuts, pages.size()));

        shortcuts.add(Shortcut.of("Find an action", "Shortcut+K", openPalette));
        shortcuts.add(Shortcut.of("Go to an agent's question", "Shortcut+J", prompts::takeFocus));
        shortcuts.add(Shortcut.of(
                "Pause", "Shortcut+P", () -> context.invoker().invoke(Call.of(SessionActions.PROVIDER, "pause"))));
        for (int i = 0; i < pages.size(); i++) {
            String title = pages.get(i).title();
            pageShortcuts.add(Shortcut.of(
                    "Open the " + title + " page",
                    "Shortcut+" + (i + 1),
                    unlessInDialog(() -> context.navigation().page().set(title))));
        }
        shortcuts.add(Shortcut.of("Show these keys", "F1", showKeys));

        workspace.setLeft(Rail.of(context, pages, openPalette, showKeys));
        followPage(pages);
        // A question lies on top, so that no notice covers its answers.
        StackPane layers = new StackPane(workspace, context.dialogs().layer(), Toasts.of(context), prompts.node());
        layers.setMinSize(0, 0);
        root.setTop(new VBox(
                Header.of(context, prompts::takeFocus),
                new BannerView(context, prompts::takeFocus).node(),
                PanicKeyNotice.of(context)));
        root.setCenter(layers);
        root.setBottom(StatusBar.of(context, session));
        followLock(layers);
        // Whatever overflows a page is drawn under the panic button, and never over it.
        root.getTop().setViewOrder(-1);
    }

    /** Without a size, everything would be laid out once more, to find the one that it prefers. */
    public Scene scene(double width, double height) {
        Scene scene = new Scene(root, width, height);
        Stream.concat(shortcuts.stream(), pageShortcuts.stream())
                .forEach(shortcut -> scene.getAccelerators().put(shortcut.keys(), shortcut.action()));
        workspace.focusWithinProperty().subscribe((_, within) -> {
            if (within && context.dialogs().anyOpen()) {
                context.threads().ui().execute(context.dialogs()::takeFocus);
            }
        });
        context.theme().dress(scene);
        return scene;
    }

    private void followPage(List<Page> pages) {
        Map<String, Node> made = new HashMap<>();
        context.navigation()
                .page()
                .subscribe(title -> pages.stream()
                        .filter(page -> page.title().equals(title))
                        .forEach(page -> workspace.setCenter(
                                made.computeIfAbsent(title, _ -> page.content().get()))));
    }

    /** Behind the lock the pages are out of the scene, so nothing draws them, and no key or screen reader finds them. */
    private void followLock(StackPane layers) {
        context.pulse().watch(Snapshot::locked, locked -> {
            root.getBottom().setVisible(!locked);
            if (locked) {
                context.dialogs().closeAll();
                List.copyOf(context.notices().shown()).forEach(context.notices()::dismiss);
                LockScreen screen = lockScreen == null ? new LockScreen(context) : lockScreen;
                lockScreen = screen;
                layers.getChildren().set(0, screen.node());
                screen.takeFocus();
            } else if (lockScreen != null) {
                layers.getChildren().set(0, workspace);
            }
        });
    }

    private Runnable unlessInDialog(Runnable action) {
        return () -> {
            if (!context.dialogs().anyOpen() && !context.pulse().latest().locked()) {
                action.run();
            }
        };
    }
}
