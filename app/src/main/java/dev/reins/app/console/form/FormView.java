package dev.reins.app.console.form;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Row;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tools.jackson.databind.JsonNode;

/** An action's help, fields, buttons and receipt. */
public final class FormView {
    private final ConsoleContext context;
    private final FormModel model;
    private final ReceiptView receipt;
    private final Label obstacle = Tone.WARNING.applyTo(Ui.paragraph("", "obstacle"));
    private final Button invoke = Ui.styled(Ui.button("Invoke", Feather.PLAY, this::invoke), Styles.ACCENT, "invoke");
    private final VBox root;
    private final Node firstInput;
    private int invocations;

    /** {@code judge} throws the refusal that some arguments would get, and has no effect. */
    public FormView(ConsoleContext context, Row row, @Nullable String revision, Consumer<JsonNode> judge) {
        this.context = context;
        model = new FormModel(row, revision, judge);
        receipt = new ReceiptView(context.invoker());

        VBox body = Ui.column("form-body", Ui.paragraph(Words.line(row.subtitle(), 600), "muted"), obstacle);
        Editors editors = new Editors(model, context);
        body.getChildren().addAll(editors.blocks());
        firstInput = editors.first().orElse(invoke);
        // The receipt grows upwards, so the button stays under the pointer.
        VBox foot = Ui.column("form-foot", receipt.node(), Ui.row("form-buttons", invoke, new Spacer(), copyMenu()));
        foot.setMinHeight(Region.USE_PREF_SIZE);
        root = Theme.style(new VBox(Ui.growing(Ui.scrolling(body)), foot), "form");
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER
                    && !KeyCapture.isListening(event.getTarget())
                    && (event.isShortcutDown() || event.getTarget() instanceof TextField)) {
                event.consume();
                invoke();
            }
        });
        showObstacle("");
    }

    public Node node() {
        return root;
    }

    /** Why the action cannot be invoked just now, or nothing. */
    public void showObstacle(String reason) {
        Ui.say(obstacle, Words.line(reason, 400));
    }

    public void takeFocus() {
        root.applyCss();
        firstInput.requestFocus();
    }

    private void invoke() {
        model.submit().ifPresent(call -> {
            int thisOne = ++invocations;
            context.invoker().follow(call, update -> {
                if (thisOne == invocations) {
                    receipt.show(update);
                }
            });
        });
    }

    private Node copyMenu() {
        MenuItem command = new MenuItem("Copy as CLI");
        command.setOnAction(_ ->
                copy(model.asCommand(context.host().program(), context.host().instance())));
        MenuItem json = new MenuItem("Copy as JSON");
        json.setOnAction(_ -> copy(model.asJson()));
        return Ui.named(Ui.rigid(new MenuButton("Copy", new FontIcon(Feather.COPY), command, json)), "Copy this call");
    }

    private void copy(String text) {
        Ui.copy(text);
        context.notices().tell(model.hasSecrets() ? "Copied, without its secrets." : "Copied.");
    }
}
