package dev.reins.app.console.start;

import atlantafx.base.controls.Spacer;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Pictures;
import dev.reins.app.console.core.Poller;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.provider.session.SessionActions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A tile for each window, which arms it. It looks at other windows only while it shows. */
final class WindowGallery {
    private static final Duration PERIOD = Duration.ofSeconds(2);

    private final ConsoleContext context;
    private final FlowPane tiles = Ui.styled(new FlowPane(), "tiles");
    private final Label none = Ui.paragraph("Looking for windows…", "muted", "no-windows");
    private final VBox root = new VBox(tiles, none);
    private final Map<Long, Tile> byWindow = new HashMap<>();

    WindowGallery(ConsoleContext context) {
        this.context = context;
        none.setMaxWidth(Double.MAX_VALUE);
        Poller<WindowChoices> poller = new Poller<>(
                context.threads(), this::show, failure -> show(new WindowChoices(List.of(), Notices.explain(failure))));
        Runnable look = () -> poller.ask(() -> WindowChoices.on(context.host().place()));
        context.pulse().watch(_ -> Pulse.isShown(root), shown -> {
            if (shown) {
                look.run();
            }
        });
        context.pulse().every(PERIOD, _ -> {
            if (Pulse.isShown(root)) {
                look.run();
            }
        });
    }

    Node node() {
        return root;
    }

    private void show(WindowChoices found) {
        byWindow.keySet()
                .retainAll(found.choices().stream()
                        .map(WindowChoices.Choice::window)
                        .toList());
        List<Node> wanted = found.choices().stream()
                .map(choice ->
                        byWindow.computeIfAbsent(choice.window(), Tile::new).showing(choice))
                .toList();
        if (!wanted.equals(tiles.getChildren())) {
            tiles.getChildren().setAll(wanted);
        }
        none.setText(found.whyNone());
        Ui.show(none, wanted.isEmpty());
    }

    private final class Tile {
        private final ImageView picture = new ImageView();
        private final Label title = Ui.label("", "strong");
        private final Label action = Ui.label("Arm", "tile-action");
        private final Label application = Ui.label("", "caption");
        private final Button button = Ui.styled(new Button(), "window-tile");

        Tile(long window) {
            picture.setFitWidth(WindowChoices.THUMBNAIL_WIDTH);
            picture.setFitHeight(WindowChoices.THUMBNAIL_HEIGHT);
            picture.setPreserveRatio(true);
            StackPane frame = Ui.styled(new StackPane(new FontIcon(Feather.EYE_OFF), picture), "thumbnail");
            frame.setMinSize(WindowChoices.THUMBNAIL_WIDTH, WindowChoices.THUMBNAIL_HEIGHT);
            VBox face = Ui.column(
                    "tile-face", frame, title, Ui.row("tile-foot", application, new Spacer(), Ui.rigid(action)));
            face.setPrefWidth(WindowChoices.THUMBNAIL_WIDTH);
            button.setGraphic(face);
            button.setOnAction(_ -> {
                action.setText("Hands off…");
                context.invoker()
                        .invokeThen(Call.of(SessionActions.PROVIDER, "arm").with("window", window), () -> {
                            action.setText("Arm");
                            context.navigation()
                                    .choosingGame()
                                    .set(context.engine().hands().session().game() == null);
                        });
            });
        }

        Node showing(WindowChoices.Choice choice) {
            picture.setImage(choice.thumbnail().map(Pictures::of).orElse(null));
            title.setText(choice.title());
            application.setText(choice.application());
            button.setAccessibleText("Arm the window " + choice.title());
            return button;
        }
    }
}
