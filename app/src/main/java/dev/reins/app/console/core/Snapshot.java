package dev.reins.app.console.core;

import dev.reins.app.hosts.HostPrompt;
import dev.reins.engine.broker.Roster;
import dev.reins.engine.core.Engine;
import dev.reins.engine.executor.Held;
import dev.reins.engine.input.Input;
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
 * @param hostPrompts those of linked hosts, which wait behind it
 * @param openPrompts with the hosts'
 */
public record Snapshot(
        long nanos,
        SessionView session,
        List<Held> held,
        List<Plans.Plan> plans,
        List<Roster.Visit> visits,
        List<Grant> grants,
        Optional<Prompt> prompt,
        List<HostPrompt> hostPrompts,
        int openPrompts,
        boolean guarded,
        boolean locked) {

    public static Snapshot of(Engine engine) {
        return of(engine, List.of());
    }

    static Snapshot of(Engine engine, List<HostPrompt> hostPrompts) {
        boolean locked = engine.lock().isLocked();
        List<HostPrompt> shown = locked ? List.of() : hostPrompts;
        return new Snapshot(
                engine.time().nanos(),
                engine.hands().session(),
                engine.hands().held(),
                engine.plans().all(),
                engine.roster().all(),
                engine.grants().all(),
                engine.prompts().head(),
                shown,
                engine.prompts().openCount() + shown.size(),
                engine.hands().isGuarded(),
                locked);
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

    /** Whether it shows something that should not wait for the next beat. */
    boolean hasNewsSince(Snapshot earlier) {
        return session.state() != earlier.session.state()
                || !prompt.equals(earlier.prompt)
                || !inputs().equals(earlier.inputs());
    }

    private List<Input> inputs() {
        return held.stream().map(Held::input).toList();
    }
}
