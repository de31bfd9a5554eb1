package dev.reins.app.console.lock;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.core.Engine;
import dev.reins.engine.lock.LockState;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Asks for the user's password, and for whatever more the system asks. */
public final class LockScreen {
    private final Invoker invoker;
    private final Label question = Ui.paragraph("", "strong");
    private final Label status = Ui.paragraph("", "lock-status");
    private final TextField hidden = new PasswordField();
    private final TextField plain = new TextField();
    private final Button submit = Ui.styled(Ui.button("Unlock", Feather.UNLOCK, this::submit), Styles.ACCENT);
    private final Button cancel = new Button("Cancel");
    private final StackPane root;
    private LockModel model = LockModel.of(LockState.Auth.NONE, 0);

    public LockScreen(ConsoleContext context) {
        invoker = context.invoker();
        cancel.setOnAction(_ -> invoker.invoke(LockModel.call("cancel-authentication")));
        for (TextField field : List.of(hidden, plain)) {
            field.setOnAction(_ -> submit.fire());
        }
        VBox card = Ui.column(
                "lock-card",
                Ui.placeholder(
                        Feather.LOCK,
                        "Reins is locked",
                        "Agents can only stop and release. The session stays paused after you unlock."),
                question,
                hidden,
                plain,
                status,
                Ui.row("buttons", cancel, submit));
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        root = Theme.style(new StackPane(Ui.styled(card, "dialog-sheet")), "lock");
        Engine engine = context.engine();
        context.pulse()
                .watch(
                        snapshot ->
                                LockModel.of(engine.lock().auth(), engine.time().epochMillisAt(snapshot.nanos())),
                        this::show);
    }

    public static void lock(ConsoleContext context) {
        context.invoker().invoke(LockModel.call("lock"));
    }

    public Node node() {
        return root;
    }

    public void takeFocus() {
        field().requestFocus();
    }

    private TextField field() {
        return model.secret() ? hidden : plain;
    }

    private void show(LockModel now) {
        model = now;
        question.setText(now.question());
        status.setText(now.status());
        status.pseudoClassStateChanged(Styles.STATE_DANGER, !now.verifying());
        field().setAccessibleText(now.question());
        submit.setDisable(!now.ready());
        Ui.show(hidden, now.secret());
        Ui.show(plain, !now.secret());
        Ui.show(cancel, now.verifying());
        if (now.ready()) {
            takeFocus();
        }
    }

    private void submit() {
        String typed = field().getText();
        // Setting the text also empties the field's history, from which an undo could bring it back.
        field().setText("");
        if (!typed.isEmpty()) {
            invoker.invoke(model.callFor(typed));
        }
    }
}
