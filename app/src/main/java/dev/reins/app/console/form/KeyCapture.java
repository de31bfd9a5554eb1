package dev.reins.app.console.form;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Ui;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.json.Json;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.event.EventTarget;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button that listens for one key, or for all that are pressed before the first comes up. */
final class KeyCapture {
    private static final String STYLE_CLASS = "capture";

    private final ToggleButton button =
            Ui.styled(new ToggleButton("", new FontIcon(Feather.COMMAND)), Styles.BUTTON_ICON, STYLE_CLASS);
    private final LinkedHashSet<String> pressed = new LinkedHashSet<>();

    private KeyCapture() {}

    static ToggleButton into(Field field) {
        KeyCapture capture = new KeyCapture();
        ToggleButton button = Ui.named(
                capture.button, field.isChord() ? "Capture: press the keys together" : "Capture: press the key");
        button.selectedProperty().subscribe((_, _) -> capture.pressed.clear());
        button.focusedProperty().subscribe((_, _) -> button.setSelected(false));
        button.addEventFilter(KeyEvent.ANY, event -> {
            if (button.isSelected()) {
                event.consume();
                capture.hear(event, field);
            }
        });
        return button;
    }

    /** Whether a key that goes there is being captured, and so must do nothing else. */
    static boolean isListening(EventTarget target) {
        return target instanceof ToggleButton button
                && button.isSelected()
                && button.getStyleClass().contains(STYLE_CLASS);
    }

    /** JavaFX tells what a key means and not where it is, so a key that types a character is named by it. */
    static Optional<String> nameOf(KeyCode code, String typed) {
        if (code.isKeypadKey()
                || Set.of(KeyCode.ADD, KeyCode.SUBTRACT, KeyCode.MULTIPLY, KeyCode.DIVIDE, KeyCode.DECIMAL)
                        .contains(code)) {
            return known("Numpad" + code.name().replace("NUMPAD", ""));
        }
        if (code.isLetterKey()) {
            return Optional.of(code.getChar().toLowerCase(Locale.ROOT));
        }
        boolean isPrintable = typed.length() == 1 && !typed.isBlank() && !Character.isISOControl(typed.charAt(0));
        return isPrintable ? Optional.of(typed) : known(code.name());
    }

    private static Optional<String> known(String name) {
        return KeyName.parse(name).map(KeyName::text);
    }

    private void hear(KeyEvent event, Field field) {
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED) && (field.isChord() || pressed.isEmpty())) {
            nameOf(event.getCode(), event.getText()).ifPresent(pressed::add);
        } else if (event.getEventType().equals(KeyEvent.KEY_RELEASED) && !pressed.isEmpty()) {
            field.text()
                    .set(
                            !field.isChord()
                                    ? pressed.getFirst()
                                    : pressed.contains(",")
                                            ? Json.MAPPER.writeValueAsString(pressed)
                                            : String.join(", ", pressed));
            button.setSelected(false);
        }
    }
}
