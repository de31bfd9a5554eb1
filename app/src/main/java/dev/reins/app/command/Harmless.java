package dev.reins.app.command;

import dev.reins.engine.refusal.Excerpt;
import java.util.HexFormat;

/** Makes other people's text safe to print: it cannot move the cursor, fake a line or reorder one. */
public final class Harmless {
    private static final char REPLACEMENT = '\uFFFD';

    private Harmless() {}

    /** The text on one line. */
    public static String line(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            safe.append(!Excerpt.isSteering(c) ? c : Character.isWhitespace(c) ? ' ' : REPLACEMENT);
        }
        return safe.toString();
    }

    /** The same JSON, with the steering characters that JSON allows in a string escaped too. */
    public static String json(String json) {
        StringBuilder safe = new StringBuilder(json.length());
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            if (c >= ' ' && Excerpt.isSteering(c)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
