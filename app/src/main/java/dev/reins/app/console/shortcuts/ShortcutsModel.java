package dev.reins.app.console.shortcuts;

import dev.reins.app.command.Harmless;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Words;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The shortcuts, the one that is being edited, and the way from its text to a review. */
final class ShortcutsModel {
    private static final String TEMPLATE = """
            {
              "name": "jump",
              "description": "Jumps once.",
              "steps": [
                {"name": "first", "provider": "input", "id": "press_key", "args": {"key": "Space"}}
              ]
            }""";

    private final Invoker invoker;
    private final ObservableList<Card> cards = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Card> chosen = new SimpleObjectProperty<>();
    private final StringProperty text = new SimpleStringProperty(TEMPLATE);
    private final StringProperty problem = new SimpleStringProperty("");
    private String untouched = TEMPLATE;

    ShortcutsModel(Invoker invoker) {
        this.invoker = invoker;
        text.subscribe(_ -> problem.set(""));
    }

    ObservableList<Card> cards() {
        return cards;
    }

    /** Null for a new one. */
    ReadOnlyObjectProperty<@Nullable Card> chosen() {
        return chosen;
    }

    StringProperty text() {
        return text;
    }

    StringProperty problem() {
        return problem;
    }

    boolean isEdited() {
        return !text.get().equals(untouched);
    }

    void choose(@Nullable Card card) {
        untouched = card == null ? TEMPLATE : Harmless.json(Words.json(card.shortcut()));
        text.set(untouched);
        chosen.set(card);
    }

    /** Turns to a draft that is new, unless that would throw an edit away. */
    void refresh() {
        invoker.invoke(call("list"), listed -> {
            List<Card> before = List.copyOf(cards);
            cards.setAll(Card.allIn(listed));
            Card current = chosen.get();
            if (!isEdited()) {
                choose(Stream.of(
                                cards.stream().filter(card -> card.isDraft() && !before.contains(card)),
                                cards.stream().filter(card -> current != null && card.isSameAs(current)),
                                cards.stream()
                                        .filter(card ->
                                                current != null && card.name().equals(current.name())),
                                cards.stream())
                        .flatMap(Function.identity())
                        .findFirst()
                        .orElse(null));
            }
        });
    }

    /** A draft that was not edited is reviewed as it is, and so keeps its author. */
    void review(Consumer<JsonNode> onReview) {
        Card card = chosen.get();
        Consumer<String> reviewNamed = name -> attempt(call("review").with("name", name), onReview);
        if (card != null && card.isDraft() && !isEdited()) {
            reviewNamed.accept(card.name());
        } else {
            submit("draft", reviewNamed);
        }
    }

    /** Makes a draft of the text with no schedule, consent or author. */
    void importText() {
        submit("import", _ -> {});
    }

    void save(JsonNode review) {
        attempt(
                call("save")
                        .with("name", review.path("shortcut").path("name"))
                        .with("digest", review.path("digest"))
                        .with("confirm", true),
                _ -> refresh());
    }

    void remove(Card card) {
        Call call = call(card.isDraft() ? "discard" : "delete").with("name", card.name());
        attempt(card.isDraft() ? call : call.with("confirm", true), _ -> {
            choose(null);
            refresh();
        });
    }

    private void submit(String action, Consumer<String> onDrafted) {
        try {
            String submitted = text.get();
            attempt(call(action).with("shortcut", Json.MAPPER.readTree(submitted)), drafted -> {
                untouched = submitted;
                refresh();
                onDrafted.accept(drafted.path("name").asString());
            });
        } catch (JacksonException failure) {
            problem.set((failure.getLocation() == null
                            ? ""
                            : "Line " + failure.getLocation().getLineNr() + ": ")
                    + failure.getOriginalMessage());
        }
    }

    private void attempt(Call call, Consumer<JsonNode> onSuccess) {
        invoker.invoke(call, onSuccess, problem::set);
    }

    private static Call call(String id) {
        return Call.of(ShortcutProvider.NAME, id);
    }
}
