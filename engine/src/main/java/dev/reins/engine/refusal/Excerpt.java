package dev.reins.engine.refusal;

/** Cuts other people's text down to what a message can quote. */
public final class Excerpt {
    private static final int MAX_CODE_POINTS = 60;

    private Excerpt() {}

    /** The start of the text in quotes, on one line, and with nothing in it that could reorder the rest. */
    public static String of(String text) {
        return '"' + bare(text, MAX_CODE_POINTS) + '"';
    }

    /** The same with no quotes, at any length. */
    public static String bare(String text, int maxCodePoints) {
        StringBuilder start = new StringBuilder();
        text.codePoints()
                .limit(maxCodePoints)
                .forEach(c -> start.appendCodePoint(isSteering(c) || isHalfACharacter(c) ? ' ' : c));
        return start.append(start.length() < text.length() ? "…" : "").toString();
    }

    /** Controls, line breaks, and the marks that set the direction of writing. */
    public static boolean isSteering(int c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    /** JSON can spell a lone surrogate, and strict readers refuse an answer that has one. */
    private static boolean isHalfACharacter(int c) {
        return Character.getType(c) == Character.SURROGATE;
    }
}
