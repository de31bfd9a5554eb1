package dev.reins.engine.input;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Every spelling of a key's name. */
final class KeyAliases {
    private static final Map<String, KeyName> BY_SPELLING = new HashMap<>();

    static {
        for (Key key : Key.values()) {
            name(key, key.code());
        }
        for (Modifier modifier : Modifier.values()) {
            name(modifier, modifier.label());
        }
        name(Modifier.CONTROL, "ctrl", "ctl");
        name(Modifier.ALT, "option");
        name(Modifier.META, "super", "win", "windows", "cmd", "command");
        sided(Modifier.SHIFT, "shift");
        sided(Modifier.CONTROL, "control", "ctrl");
        sided(Modifier.ALT, "alt");
        sided(Modifier.META, "meta", "super", "win");
        name(Key.ALT_RIGHT, "altgr", "altgraph");
        name(Key.ESCAPE, "esc");
        name(Key.ENTER, "return");
        name(Key.SPACE, "spacebar");
        name(Key.DELETE, "del");
        name(Key.INSERT, "ins");
        name(Key.PAGE_UP, "pgup", "prior");
        name(Key.PAGE_DOWN, "pgdn", "pgdown", "next");
        name(Key.ARROW_UP, "up", "uparrow");
        name(Key.ARROW_DOWN, "down", "downarrow");
        name(Key.ARROW_LEFT, "left", "leftarrow");
        name(Key.ARROW_RIGHT, "right", "rightarrow");
        name(Key.CAPS_LOCK, "caps");
        name(Key.CONTEXT_MENU, "menu", "apps");
        name(Key.BACKQUOTE, "grave", "backtick", "tilde");
        name(Key.QUOTE, "apostrophe");
        name(Key.EQUAL, "equals");
        name(Key.PRINT_SCREEN, "print", "prtsc", "sysrq", "sysreq");
        name(Key.PAUSE, "break");
        name(Key.NUMPAD_ENTER, "kpenter");
        for (int digit = 0; digit <= 9; digit++) {
            name(Key.valueOf("NUMPAD_" + digit), "kp" + digit, "num" + digit);
        }
    }

    private KeyAliases() {}

    static Optional<KeyName> lookUp(String text) {
        String name = text.isBlank() ? text : text.strip();
        if (name.codePointCount(0, name.length()) == 1) {
            return Optional.of(new KeyName.Typing(name.codePointAt(0)));
        }
        return Optional.ofNullable(BY_SPELLING.get(plain(name)));
    }

    private static void sided(Modifier modifier, String... words) {
        for (String word : words) {
            name(modifier.left(), word.concat("left"), word.concat("l"), "left".concat(word), "l".concat(word));
            name(modifier.right(), word.concat("right"), word.concat("r"), "right".concat(word), "r".concat(word));
        }
    }

    private static void name(Key key, String... spellings) {
        register(new KeyName.Position(key), spellings);
    }

    private static void name(Modifier modifier, String... spellings) {
        register(new KeyName.EitherSide(modifier), spellings);
    }

    private static void register(KeyName name, String... spellings) {
        for (String spelling : spellings) {
            BY_SPELLING.put(plain(spelling), name);
        }
    }

    private static String plain(String spelling) {
        return spelling.toLowerCase(Locale.ROOT)
                .replace(" ", "")
                .replace("_", "")
                .replace("-", "");
    }
}
