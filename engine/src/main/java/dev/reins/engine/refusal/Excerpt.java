package dev.reins.engine.refusal;

/** Cuts other people's text down to what a message can quote. */
public final class Excerpt {
    private static final int MAX_CODE_POINTS = 60;

    private Excerpt() {}

    /** The start of the text in quotes, with control characters made harmless. */
    public static String of(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints()
                .limit(MAX_CODE_POINTS)
                .forEach(c -> quoted.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return quoted.append(quoted.length() <= text.length() ? "…\"" : "\"").toString();
    }
}
