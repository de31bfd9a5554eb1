package dev.reins.app.console.timeline.model;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which calls the table lists. Every word must be found somewhere in a call, in any letter case. */
public record CallFilter(
        List<String> words, boolean faultsOnly, @Nullable Stretch within) implements Predicate<CallRecord> {
    public static CallFilter of(String text, boolean faultsOnly, @Nullable Stretch within) {
        return new CallFilter(
                Pattern.compile("\\s+")
                        .splitAsStream(text.strip().toLowerCase(Locale.ROOT))
                        .filter(word -> !word.isEmpty())
                        .toList(),
                faultsOnly,
                within);
    }

    @Override
    public boolean test(CallRecord call) {
        if (faultsOnly && !call.outcome().isFault()) {
            return false;
        }
        if (within != null && (call.endNanos() < within.fromNanos() || call.startNanos() > within.toNanos())) {
            return false;
        }
        for (String word : words) {
            if (!isIn(call, word)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isIn(CallRecord call, String word) {
        return has(call.title(), word)
                || has(call.owner().agent(), word)
                || has(call.owner().subgoal(), word)
                || has(call.provider(), word)
                || has(call.arguments(), word)
                || has(call.message(), word)
                || call.verdict().contains(word);
    }

    private static boolean has(String text, String word) {
        return text.toLowerCase(Locale.ROOT).contains(word);
    }
}
