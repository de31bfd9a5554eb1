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
        if (words.isEmpty()) {
            return true;
        }
        String text = String.join(
                        " ",
                        call.owner().agent(),
                        call.owner().subgoal(),
                        call.provider(),
                        call.title(),
                        call.arguments(),
                        call.verdict(),
                        call.message())
                .toLowerCase(Locale.ROOT);
        return words.stream().allMatch(text::contains);
    }
}
