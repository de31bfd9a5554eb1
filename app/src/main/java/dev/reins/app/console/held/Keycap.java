package dev.reins.app.console.held;

import dev.reins.engine.input.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A key's place on the drawn keyboard, in key widths. */
record Keycap(Key key, String legend, double x, int row, double width) {
    static final double COLUMNS = 18.25;
    static final int ROWS = 6;

    /** Each key is its code and perhaps its width; a number alone is a gap. */
    private static final String LAYOUT = """
            Escape 1 F1 F2 F3 F4 0.5 F5 F6 F7 F8 0.5 F9 F10 F11 F12 0.25 PrintScreen ScrollLock Pause
            Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal Backspace:2 0.25 Insert Home PageUp
            Tab:1.5 KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Backslash:1.5 0.25 Delete End PageDown
            CapsLock:1.75 KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Enter:2.25
            ShiftLeft:2.25 KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight:2.75 1.25 ArrowUp
            ControlLeft:1.5 MetaLeft:1.25 AltLeft:1.25 Space:6 AltRight:1.25 MetaRight:1.25 ContextMenu ControlRight:1.5 0.25 ArrowLeft ArrowDown ArrowRight""";

    static final List<Keycap> ALL = read();

    private static List<Keycap> read() {
        Map<String, Key> byCode = Arrays.stream(Key.values()).collect(Collectors.toMap(Key::code, key -> key));
        List<String> rows = LAYOUT.lines().toList();
        List<Keycap> caps = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            double x = 0;
            for (String word : rows.get(row).split(" ", -1)) {
                String[] parts = word.split(":", -1);
                Key key = byCode.get(parts[0]);
                double width = key != null && parts.length == 1 ? 1 : Double.parseDouble(parts[parts.length - 1]);
                if (key != null) {
                    caps.add(new Keycap(key, legendOf(key), x, row, width));
                }
                x += width;
            }
        }
        return List.copyOf(caps);
    }

    private static String legendOf(Key key) {
        return switch (key) {
            case ESCAPE -> "Esc";
            case BACKQUOTE -> "`";
            case MINUS -> "-";
            case EQUAL -> "=";
            case BRACKET_LEFT -> "[";
            case BRACKET_RIGHT -> "]";
            case BACKSLASH -> "\\";
            case SEMICOLON -> ";";
            case QUOTE -> "'";
            case COMMA -> ",";
            case PERIOD -> ".";
            case SLASH -> "/";
            case BACKSPACE -> "Back";
            case CAPS_LOCK -> "Caps";
            case CONTROL_LEFT, CONTROL_RIGHT -> "Ctrl";
            case INSERT -> "Ins";
            case DELETE -> "Del";
            case HOME -> "Hm";
            case PAGE_UP -> "PU";
            case PAGE_DOWN -> "PD";
            case ARROW_UP -> "↑";
            case ARROW_DOWN -> "↓";
            case ARROW_LEFT -> "←";
            case ARROW_RIGHT -> "→";
            case META_LEFT, META_RIGHT, CONTEXT_MENU, PRINT_SCREEN, SCROLL_LOCK, PAUSE -> "";
            default -> key.code().replaceAll("^(Key|Digit)|(Left|Right)$", "");
        };
    }
}
