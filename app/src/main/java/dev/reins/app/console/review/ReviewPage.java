package dev.reins.app.console.review;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Dividers;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.recording.Summary;
import dev.reins.platform.image.NativeCodec;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The recordings, and the one that is chosen. */
public final class ReviewPage {
    private final ConsoleContext context;
    private final Sharing sharing;
    private final StackPane stage = Ui.styled(new StackPane(), "panel");
    private @Nullable Viewer viewer;
    private @Nullable Take chosen;

    /** A recording that has grown is opened afresh; one that was only pinned is not. */
    private record Take(String id, long durationMs) {}

    private record Opened(Reader reader, long endNanos) {}

    private ReviewPage(ConsoleContext context) {
        this.context = context;
        sharing = new Sharing(context);
        stage.setMinSize(0, 0);
    }

    public static Node of(ConsoleContext context) {
        ReviewPage page = new ReviewPage(context);
        Shelf shelf = new Shelf(context, page::choose);
        SplitPane root =
                Theme.style(Dividers.keep(context, "review", new SplitPane(shelf.root(), page.stage), 0.21), "review");
        SplitPane.setResizableWithParent(shelf.root(), false);
        // Opening the page, and a session's beginning or end while it is open.
        context.pulse().watch(snapshot -> List.of(root.getScene() != null, snapshot.game()), _ -> {
            if (root.getScene() != null) {
                shelf.refresh();
            }
        });
        return root;
    }

    private void choose(@Nullable Summary summary) {
        if (summary == null) {
            chosen = null;
            replace(
                    null,
                    Ui.placeholder(
                            Feather.FILM,
                            "Nothing has been recorded yet",
                            "Each session is recorded from the moment a game is armed."));
            return;
        }
        Take take = new Take(summary.id(), summary.durationMs());
        if (take.equals(chosen)) {
            return;
        }
        chosen = take;
        context.threads()
                .inBackground(
                        () -> open(summary.id()),
                        opened -> {
                            Viewer next = new Viewer(context, summary, opened.reader(), opened.endNanos(), sharing);
                            if (take.equals(chosen)) {
                                replace(next, next.root());
                            } else {
                                next.close();
                            }
                        },
                        failure -> {
                            if (take.equals(chosen)) {
                                replace(
                                        null,
                                        Ui.placeholder(
                                                Feather.ALERT_TRIANGLE,
                                                "This recording cannot be opened",
                                                Notices.explain(failure)));
                            }
                        });
    }

    private Opened open(String id) {
        Reader reader = new Reader(context.host().recordings().open(id), new NativeCodec());
        return new Opened(reader, reader.endNanos());
    }

    private void replace(@Nullable Viewer next, Node content) {
        if (viewer != null) {
            if (next != null) {
                next.takeOverFrom(viewer);
            }
            viewer.close();
        }
        viewer = next;
        stage.getChildren().setAll(content);
    }
}
