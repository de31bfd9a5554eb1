package dev.reins.engine.catalogue;

import dev.reins.engine.action.Action;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Ranks actions by words, all of which must match. */
final class Query {
    private static final int NO_MATCH = -1;

    private final List<String> words;

    Query(String text) {
        words = Pattern.compile("\\s+")
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Higher is better; negative is no match. */
    int score(Action action) {
        if (words.isEmpty()) {
            return 0;
        }
        String id = action.id().toLowerCase(Locale.ROOT);
        String title = action.title().toLowerCase(Locale.ROOT);
        int total = 0;
        for (String word : words) {
            int score = score(word, id, title, action);
            if (score == NO_MATCH) {
                return NO_MATCH;
            }
            total += score;
        }
        return total;
    }

    private static int score(String word, String id, String title, Action action) {
        if (id.equals(word)) {
            return 100;
        }
        if (action.provider().equals(word)) {
            return 80;
        }
        if (id.startsWith(word) || title.startsWith(word)) {
            return 60;
        }
        if (id.contains(word) || title.contains(word)) {
            return 40;
        }
        return action.searchText().contains(word) ? 10 : NO_MATCH;
    }
}
