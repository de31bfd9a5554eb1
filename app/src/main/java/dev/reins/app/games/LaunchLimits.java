package dev.reins.app.games;

import dev.reins.engine.core.Engine;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** How many games may run, and how freely agents may start them. For one thread at a time. */
final class LaunchLimits {
    static final int MAX_GAMES = 4;
    static final int MAX_AGENTS_GAMES = 2;
    static final int AGENT_LAUNCHES_A_MINUTE = 6;

    private final Engine engine;
    private final Deque<Long> agentLaunchNanos = new ArrayDeque<>();

    LaunchLimits(Engine engine) {
        this.engine = engine;
    }

    /** Counts the launch, or refuses it. */
    void admit(Wish wish, List<Wish> running) {
        if (running.size() >= MAX_GAMES) {
            throw new Refusal(
                    Code.BUSY, "Reins runs " + MAX_GAMES + " games at most. The owner must end one of them first.");
        }
        if (!wish.caller().isOwner()) {
            admitAgents(wish, running);
        }
    }

    private void admitAgents(Wish wish, List<Wish> running) {
        if (wish.seat() == SeatKind.DESKTOP && engine.hands().isShared()) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE,
                    "A game is armed on the desktop, and a new window there would take its focus. Ask the owner.");
        }
        if (running.stream().anyMatch(other -> other.name().equals(wish.name()))) {
            throw new Refusal(Code.BUSY, wish.name() + " is running already. Ask the owner to arm it or to end it.");
        }
        if (running.stream().filter(other -> !other.caller().isOwner()).count() >= MAX_AGENTS_GAMES) {
            throw new Refusal(
                    Code.BUSY,
                    "Agents may have " + MAX_AGENTS_GAMES + " games running at most. Ask the owner to end one.");
        }
        long now = engine.time().nanos();
        agentLaunchNanos.removeIf(then -> now - then > Duration.ofMinutes(1).toNanos());
        if (agentLaunchNanos.size() >= AGENT_LAUNCHES_A_MINUTE) {
            throw new Refusal(
                    Code.RATE_LIMITED,
                    "All agents together may launch " + AGENT_LAUNCHES_A_MINUTE + " times a minute. Try again later.");
        }
        agentLaunchNanos.add(now);
    }
}
