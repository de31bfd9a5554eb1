package dev.reins.engine.provider.shortcuts;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.json.Digests;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.shortcut.Checker;
import dev.reins.engine.shortcut.Saved;
import dev.reins.engine.shortcut.Shortcut;
import dev.reins.engine.shortcut.ShortcutStore;
import dev.reins.engine.shortcut.Warrant;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** The saved shortcuts, and the drafts that wait for the owner. Drafts last until Reins ends. */
final class Library {
    private static final int MAX_DRAFTS = 64;
    private static final int MAX_SAVED = 1000;

    private final ShortcutStore store;
    private final Catalogue catalogue;
    private final Map<String, Saved> saved = new ConcurrentSkipListMap<>();
    private final Map<String, Draft> drafts = new TreeMap<>();

    /** {@code author} is null for an import. */
    record Draft(Shortcut shortcut, @Nullable AgentId author) {}

    /** {@code replaces} is whether saving it would overwrite a shortcut of its name. */
    record Review(
            Shortcut shortcut, Warrant grant, @Nullable AgentId author, boolean replaces, String digest) {}

    Library(ShortcutStore store, Catalogue catalogue) {
        this.store = store;
        this.catalogue = catalogue;
        store.load().forEach(one -> saved.put(one.shortcut().name(), one));
    }

    Collection<Saved> saved() {
        return saved.values();
    }

    synchronized List<Draft> drafts() {
        return List.copyOf(drafts.values());
    }

    Saved get(String name) {
        return Optional.ofNullable(saved.get(name)).orElseThrow(() -> missing("saved shortcut", name));
    }

    synchronized void put(Draft draft, Caller caller) {
        Draft before = drafts.get(draft.shortcut().name());
        if (before != null && !caller.isOwner() && !caller.agent().equals(before.author())) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "name " + draft.shortcut().name() + " is that of someone else's draft. Choose another.");
        }
        if (before == null && drafts.size() >= (caller.isOwner() ? 2 * MAX_DRAFTS : MAX_DRAFTS)) {
            throw new Refusal(Code.BUSY, drafts.size() + " drafts wait for the owner already. Try again later.");
        }
        drafts.put(draft.shortcut().name(), draft);
    }

    synchronized Review review(String name) {
        Draft draft = draft(name);
        Warrant grant = Checker.check(draft.shortcut(), catalogue, Caller.CONSOLE);
        return new Review(
                draft.shortcut(),
                grant,
                draft.author(),
                saved.containsKey(name),
                Digests.sha256(Json.MAPPER.writeValueAsBytes(List.of(draft, grant))));
    }

    synchronized Saved save(String name, String digest, Instant now) {
        Review review = review(name);
        if (!review.digest().equals(digest)) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "digest is not that of the draft and its grant as they are now. Review it again.");
        }
        if (!review.replaces() && saved.size() >= MAX_SAVED) {
            throw new Refusal(Code.BUSY, "There are " + MAX_SAVED + " shortcuts already. Delete one first.");
        }
        Saved approved = new Saved(
                review.shortcut(),
                review.grant(),
                review.author() == null ? null : review.author().label(),
                now);
        store.save(approved);
        saved.put(name, approved);
        drafts.remove(name);
        return approved;
    }

    synchronized void discard(String name) {
        drafts.remove(draft(name).shortcut().name());
    }

    synchronized void delete(String name) {
        store.delete(get(name).shortcut().name());
        saved.remove(name);
    }

    private Draft draft(String name) {
        return Optional.ofNullable(drafts.get(name)).orElseThrow(() -> missing("draft", name));
    }

    private static Refusal missing(String kind, String name) {
        return new Refusal(
                Code.INVALID_ARGUMENTS,
                "name " + Excerpt.of(name) + " is that of no " + kind + ". List the shortcuts.");
    }
}
