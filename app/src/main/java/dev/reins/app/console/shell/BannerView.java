package dev.reins.app.console.shell;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.provider.session.SessionActions;
import dev.reins.engine.settings.Safety;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The strip under the header, while the session is paused or halted. */
final class BannerView {
    private final HBox strip = Tone.NEUTRAL.applyTo(Ui.row("banner"));
    private final ConsoleContext context;
    private final Runnable goToPrompt;

    BannerView(ConsoleContext context, Runnable goToPrompt) {
        this.context = context;
        this.goToPrompt = goToPrompt;
        Safety safety = context.engine().settings().safety();
        context.pulse().watch(snapshot -> Banner.of(snapshot, safety), banner -> {
            Ui.show(strip, banner.isPresent());
            banner.ifPresentOrElse(this::show, strip.getChildren()::clear);
        });
    }

    Node node() {
        return strip;
    }

    private void show(Banner banner) {
        Button button = Ui.styled(Ui.button(banner.remedy().label, banner.remedy().icon, () -> {}), "remedy");
        button.setOnAction(_ -> {
            switch (banner.remedy()) {
                case RESUME, RETURN_TO_GAME -> resume(button);
                case ANSWER -> goToPrompt.run();
                case CHOOSE_GAME -> context.navigation().chooseGame();
            }
        });
        button.setAccessibleHelp(banner.title());
        banner.tone().applyTo(strip);
        // The button is on the left, far from the panic button, which a hurried hand may be reaching for.
        strip.getChildren().setAll(button, Ui.rigid(Ui.label(banner.title(), "strong")), Ui.label(banner.advice()));
    }

    /** On the desktop a resume waits for the supervisor's hands to rest, so the button says what it waits for. */
    private void resume(Button button) {
        String label = button.getText();
        button.setDisable(true);
        if (context.pulse().latest().isOnDesktop()) {
            button.setText("Let go of the mouse and keys…");
        }
        context.invoker().invokeThen(Call.of(SessionActions.PROVIDER, "resume"), () -> {
            button.setText(label);
            button.setDisable(false);
        });
    }
}
