package dev.reins.app.console.held;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.OwnerColours;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One hold in the list: its input, owner, age and time left, and the two ways to end it. It serves one after another. */
final class HoldRow {
    private final Label keycap = Ui.label("", "keycap");
    private final Label who = Ui.label("", "who");
    private final Label timing = Ui.rigid(Ui.label("", "caption"));
    private final ProgressBar left = new ProgressBar(1);
    private final Button release;
    private final Button cancel;
    private final HBox root;
    private final OwnerColours owners;
    private @Nullable Hold hold;

    /** With no invoker, as for a recording, it has no buttons. */
    HoldRow(OwnerColours owners, @Nullable Invoker invoker) {
        this.owners = owners;
        release = button(Feather.CORNER_RIGHT_UP, invoker, Hold::release);
        cancel = button(Feather.X_CIRCLE, invoker, Hold::cancelSubgoal);
        left.setMaxWidth(Double.MAX_VALUE);
        VBox middle = Ui.column("hold-lines", who, Ui.row("hold-time", Ui.growing(left), timing));
        root = Ui.row("hold", keycap, Ui.growing(middle), release, cancel);
    }

    Node root() {
        return root;
    }

    void show(Hold latest, long nowNanos) {
        if (hold == null) {
            begin(latest);
        }
        hold = latest;
        String text = latest.timing(nowNanos);
        if (!text.equals(timing.getText())) {
            timing.setText(text);
            left.setProgress(latest.shareLeft(nowNanos));
        }
    }

    /** A click that was begun on this hold must not end the next one. */
    void retire() {
        hold = null;
        release.disarm();
        cancel.disarm();
        Ui.show(root, false);
    }

    private void begin(Hold first) {
        String code = first.input().code();
        String subgoal = Words.line(first.subgoal(), 60);
        keycap.setText(code);
        who.setText(subgoal + " · " + Words.line(first.agent().label(), 60));
        Tips.give(who, who.getText() + " · " + Words.line(first.action(), 60) + " (job " + first.job() + ")");
        timing.setText("");
        left.setAccessibleText("Time left for " + code);
        Ui.named(release, "Release " + code);
        Ui.named(cancel, "Cancel the subgoal " + subgoal);
        owners.applyTo(root, first.agent().label());
        Ui.show(root, true);
        root.toFront();
    }

    private Button button(Feather icon, @Nullable Invoker invoker, Function<Hold, Call> call) {
        Button button = Ui.iconButton("", icon, () -> {
            if (invoker != null && hold != null) {
                invoker.invoke(call.apply(hold));
            }
        });
        Ui.show(button, invoker != null);
        return button;
    }
}
