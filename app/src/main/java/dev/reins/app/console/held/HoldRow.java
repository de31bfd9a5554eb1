package dev.reins.app.console.held;

import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.OwnerColours;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One hold in the list: its input, owner, age and time left, and the two ways to end it. */
final class HoldRow {
    private final Label timing = Ui.rigid(Ui.label("", "caption"));
    private final ProgressBar left = new ProgressBar();
    private final HBox root;
    private Hold hold;

    /** With no invoker, as for a recording, it has no buttons. */
    HoldRow(Hold first, OwnerColours owners, @Nullable Invoker invoker) {
        hold = first;
        String code = first.input().code();
        String subgoal = Words.line(first.subgoal(), 60);
        String who = subgoal + " · " + Words.line(first.agent().label(), 60);
        Label owner = Ui.label(who, "who");
        Tips.give(owner, who + " · " + Words.line(first.action(), 60) + " (job " + first.job() + ")");
        left.setMaxWidth(Double.MAX_VALUE);
        left.setAccessibleText("Time left for " + code);
        VBox middle = Ui.column("hold-lines", owner, Ui.row("hold-time", Ui.growing(left), timing));
        root = owners.applyTo(
                Ui.row("hold", Ui.label(code, "keycap"), Ui.growing(middle)),
                first.agent().label());
        if (invoker != null) {
            root.getChildren()
                    .addAll(
                            Ui.iconButton(
                                    "Release " + code, Feather.CORNER_RIGHT_UP, () -> invoker.invoke(hold.release())),
                            Ui.iconButton(
                                    "Cancel the subgoal " + subgoal,
                                    Feather.X_CIRCLE,
                                    () -> invoker.invoke(hold.cancelSubgoal())));
        }
    }

    Node root() {
        return root;
    }

    void show(Hold latest, long nowNanos) {
        hold = latest;
        String text = latest.timing(nowNanos);
        if (!text.equals(timing.getText())) {
            timing.setText(text);
            left.setProgress(latest.shareLeft(nowNanos));
        }
    }
}
