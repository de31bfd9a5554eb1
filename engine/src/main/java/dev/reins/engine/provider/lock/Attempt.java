package dev.reins.engine.provider.lock;

import dev.reins.engine.action.Secret;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One conversation with the system's password check. */
final class Attempt implements PasswordCheck.Conversation {
    private static final Duration CHALLENGE_PATIENCE = Duration.ofMinutes(1);
    private static final int MAX_QUESTION_LENGTH = 200;

    private final Secret password;
    private final Supplier<UUID> ids;
    private final Consumer<LockState.@Nullable Challenge> onChallenge;
    private final List<String> given = new ArrayList<>();
    private boolean passwordUsed;
    private volatile boolean cancelled;
    private volatile @Nullable Open open;

    private record Open(UUID id, CompletableFuture<Optional<String>> response) {}

    Attempt(Secret password, Supplier<UUID> ids, Consumer<LockState.@Nullable Challenge> onChallenge) {
        this.password = password;
        this.ids = ids;
        this.onChallenge = onChallenge;
        given.add(password.reveal());
    }

    @Override
    public Optional<String> ask(String question, boolean secret) {
        if (secret && !passwordUsed && !cancelled) {
            passwordUsed = true;
            return Optional.of(password.reveal());
        }
        Open asked = new Open(ids.get(), new CompletableFuture<>());
        open = asked;
        if (!cancelled) {
            onChallenge.accept(new LockState.Challenge(
                    asked.id(),
                    withoutEchoes(question),
                    secret ? LockState.ResponseKind.SECRET : LockState.ResponseKind.VISIBLE));
            Futures.await(asked.response(), CHALLENGE_PATIENCE);
        }
        open = null;
        onChallenge.accept(null);
        Optional<String> response = asked.response().getNow(Optional.empty());
        response.ifPresent(given::add);
        return response;
    }

    /** Returns whether that challenge was the open one. */
    boolean respond(String challenge, Secret response) {
        Open asked = open;
        return asked != null
                && asked.id().toString().equals(challenge)
                && asked.response().complete(Optional.of(response.reveal()));
    }

    void cancel() {
        cancelled = true;
        Open asked = open;
        if (asked != null) {
            asked.response().complete(Optional.empty());
        }
    }

    boolean isCancelled() {
        return cancelled;
    }

    private String withoutEchoes(String question) {
        String clean = question;
        for (String answer : given) {
            clean = clean.replace(answer, "…");
        }
        return Excerpt.bare(clean, MAX_QUESTION_LENGTH);
    }
}
