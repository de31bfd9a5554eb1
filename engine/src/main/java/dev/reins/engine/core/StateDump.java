package dev.reins.engine.core;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.executor.Held;
import dev.reins.engine.executor.Holder;
import dev.reins.engine.journal.Events;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.session.SessionSummary;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.time.Time;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The answer to {@code state_dump}. Without its history, its size does not grow with use.
 * While the console is locked it leaves out the target and the history.
 *
 * @param history the caller's latest events, on request
 */
public record StateDump(
        long pid,
        Guardian guardian,
        SessionSummary session,
        Budget budget,
        List<HeldInput> held,
        int openPrompts,
        Chrome chrome,
        @JsonInclude(JsonInclude.Include.NON_NULL) Events.@Nullable Page history) {

    /** {@code pid} is null while there is none. */
    public record Guardian(@Nullable Long pid) {}

    public record Budget(long usedMs, long totalMs) {}

    public record HeldInput(String input, List<Owner> owners) {}

    /** {@code since} and {@code until} are in milliseconds since the epoch. */
    public record Owner(String agent, String subgoal, String action, long invocationId, long since, long until) {}

    /** All but {@code sessionLocked} is for the owner alone. */
    public record Chrome(
            boolean sessionLocked,
            @JsonInclude(JsonInclude.Include.NON_NULL) LockState.@Nullable Auth lockAuth,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<Provenance> nativeWindowProvenance) {}

    /** Whose an adopted window is. {@code startTime} is the process's, in milliseconds since the epoch. */
    public record Provenance(UUID id, UUID launch, String name, String seat, long window, long pid, long startTime) {}

    public StateDump with(List<Provenance> adopted) {
        return new StateDump(
                pid,
                guardian,
                session,
                budget,
                held,
                openPrompts,
                new Chrome(chrome.sessionLocked(), chrome.lockAuth(), adopted),
                history);
    }

    public static StateDump of(
            Engine engine, Caller caller, boolean withHistory, long pid, @Nullable Long guardianPid) {
        Time time = engine.time();
        SessionView view = engine.hands().session();
        boolean locked = engine.lock().isLocked();
        return new StateDump(
                pid,
                new Guardian(guardianPid),
                locked ? SessionSummary.of(view).withoutTarget() : SessionSummary.of(view),
                new Budget(
                        view.armedNanosAt(time.nanos()) / 1_000_000,
                        Duration.ofMinutes(engine.settings().limits().sessionMinutes())
                                .toMillis()),
                engine.hands().held().stream()
                        .map(held -> new HeldInput(
                                held.input().code(),
                                held.claims().stream()
                                        .map(claim -> owner(claim, time))
                                        .toList()))
                        .toList(),
                engine.prompts().openCount(),
                new Chrome(locked, caller.isOwner() ? engine.lock().auth() : null, null),
                withHistory && !locked && engine.members().isInGoodStanding(caller)
                        ? engine.events().history(caller)
                        : null);
    }

    private static Owner owner(Held.Claim claim, Time time) {
        Holder holder = claim.holder();
        return new Owner(
                holder.agent().label(),
                holder.subgoal(),
                holder.action(),
                holder.job(),
                time.epochMillisAt(claim.sinceNanos()),
                time.epochMillisAt(claim.endsNanos()));
    }
}
