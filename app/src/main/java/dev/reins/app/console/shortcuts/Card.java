package dev.reins.app.console.shortcuts;

import dev.reins.app.console.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A saved shortcut or a draft, as the page lists it.
 *
 * @param note its author, schedule and last scheduled run, as far as it has them
 */
record Card(JsonNode shortcut, boolean isDraft, String note) {
    /** From the result of {@code list}; the drafts come first. */
    static List<Card> allIn(JsonNode listed) {
        return Stream.concat(
                        listed.path("drafts").valueStream().map(entry -> of(entry, true)),
                        listed.path("saved").valueStream().map(entry -> of(entry, false)))
                .toList();
    }

    private static Card of(JsonNode entry, boolean isDraft) {
        List<String> notes = new ArrayList<>();
        notes.add(entry.hasNonNull("author") ? "By " + entry.path("author").asString() : "Imported");
        if (entry.path("shortcut").has("daily_at")) {
            notes.add("daily at " + entry.path("shortcut").path("daily_at").asString());
        }
        if (entry.hasNonNull("last_scheduled_run")) {
            JsonNode run = entry.path("last_scheduled_run");
            notes.add(run.path("day").asString() + ": " + run.path("outcome").asString());
        }
        return new Card(entry.path("shortcut"), isDraft, Words.line(String.join(" · ", notes)));
    }

    String name() {
        return shortcut.path("name").asString();
    }

    boolean isSameAs(Card other) {
        return isDraft == other.isDraft && name().equals(other.name());
    }
}
