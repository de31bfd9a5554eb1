package dev.reins.app.console.core;

import dev.reins.app.command.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Splits a typed command into words. Quotes keep spaces, and nothing else is special: no shell runs it. */
public final class CommandWords {
    private CommandWords() {}

    /** The line that {@link #of} splits into these words. */
    public static String join(List<String> words) {
        return words.stream().map(CommandWords::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        boolean isPlain =
                !word.isEmpty() && word.chars().noneMatch(c -> Character.isWhitespace(c) || c == '"' || c == '\'');
        return isPlain ? word : '"' + word.replace("\"", "\"'\"'\"") + '"';
    }

    public static List<String> of(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            inWord = true;
            if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw Failure.usage("The command has a " + quote + " that is never closed.");
        }
        if (inWord) {
            words.add(word.toString());
        }
        return words;
    }
}
