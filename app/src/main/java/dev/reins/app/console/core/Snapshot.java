package dev.reins.app.console.core;

import dev.reins.engine.broker.Roster;
import dev.reins.engine.core.Engine;
import dev.reins.engine.executor.Held;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.prompt.Prompt;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.SessionView;
import java.util.List;
import java.util.Optional;

/**
 * The engine at one pulse.
 *
 * @param nanos on the clock of the trace, the journal and the held inputs
 * @param plans the agent that acted last comes last
 * @param prompt the one to show
 */
public record Snapshot(
        long nanos,
        SessionView session,
        List<Held> held,
        List<Plans.Plan> plans,
        List<Roster.Visit> visits,
        List<Grant> grants,
        Optional<Prompt> prompt,
        int openPrompts,
        boolean guarded,
        boolean locked) {

    public static Snapshot of(Engine engine) {
        return new Snapshot(
                engine.time().nanos(),
                engine.hands().session(),
                engine.hands().held(),
                engine.plans().all(),
                engine.roster().all(),
                engine.grants().all(),
                engine.prompts().head(),
                engine.prompts().openCount(),
                engine.hands().isGuarded(),
                engine.lock().isLocked());
    }

    public Optional<Game> game() {
        return Optional.ofNullable(session.game());
    }

    /** Whether the game shares the supervisor's display. */
    public boolean isOnDesktop() {
        return game().filter(game -> game.place().isDesktop()).isPresent();
    }

    /** The plan of the agent that acted last. */
    public Optional<Plans.Plan> leadingPlan() {
        return plans.reversed().stream().filter(plan -> !plan.agent().isOwner()).findFirst();
    }
}
