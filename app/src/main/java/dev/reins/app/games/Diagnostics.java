package dev.reins.app.games;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.core.Engine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Timing detail that the owner can switch on for this run, and the latest launches. Nothing here is stored. */
public final class Diagnostics implements AutoCloseable {
    public static final String PROVIDER = "session-diagnostics";
    static final int MAX_LAUNCHES = 64;
    private static final String SCOPE = "this run";

    private static final Param<Boolean> LAUNCH_TIMING = Params.flag(
                    "launch_timing", "Whether each step of a launch goes to the log and the timeline as it happens.")
            .optional();
    private static final Param<Boolean> WINDOW_EVENTS = Params.flag(
                    "window_events", "Whether a launch's history notes each window that the game shows or hides.")
            .optional();
    private static final Param<Boolean> TICK_TIMING = Params.flag(
                    "tick_timing", "Whether the executor's ticks are measured, for inspect to report.")
            .optional();
    private static final Param<String> APP_ID = Params.text(
                    "app_id", "Only the launches of this profile or program.", 256)
            .example("doom")
            .optional();

    private final Engine engine;
    private final Deque<LaunchStory> history = new ArrayDeque<>();
    private volatile Options options = new Options(false, false, false);
    private long launchesEvicted;
    private @Nullable TickTiming ticks;

    record Options(boolean launchTiming, boolean windowEvents, boolean tickTiming) {}

    record Configured(Options options, String scope) {}

    /** {@code launchHistory} has the oldest first. */
    record Inspected(
            Options options,
            String scope,
            TickTiming.@Nullable Figures tickTiming,
            List<LaunchStory.Told> launchHistory,
            long launchesEvicted) {}

    public Diagnostics(Engine engine) {
        this.engine = engine;
    }

    public List<Action> actions() {
        return List.of(
                Action.declare(PROVIDER, "configure@" + PROVIDER, "Configure timing detail")
                        .help("Switches timing detail on or off until Reins ends. A switch left out stays as it is.")
                        .params(LAUNCH_TIMING, WINDOW_EVENTS, TICK_TIMING)
                        .returns("The options, and their scope.")
                        .answers((arguments, _) -> configure(arguments)),
                Action.declare(PROVIDER, "inspect@" + PROVIDER, "Inspect launches and timing")
                        .help("Shows the last " + MAX_LAUNCHES + " launches with up to " + LaunchStory.MAX_EVENTS
                                + " timed events each, and the ticks if they are being measured.")
                        .params(APP_ID)
                        .risk(Risk.READ)
                        .tags(Jobs.LARGE_RESULT)
                        .returns("options, scope, tick_timing, launch_history and launches_evicted.")
                        .answers((arguments, _) -> inspect(arguments.find(APP_ID))));
    }

    @Override
    public synchronized void close() {
        if (ticks != null) {
            ticks.close();
            ticks = null;
        }
    }

    LaunchStory begin(UUID id, Wish wish) {
        LaunchStory story = new LaunchStory(id, wish, engine, () -> options);
        synchronized (this) {
            if (history.size() == MAX_LAUNCHES) {
                history.removeFirst();
                launchesEvicted++;
            }
            history.addLast(story);
        }
        return story;
    }

    private synchronized Configured configure(Arguments arguments) {
        options = new Options(
                arguments.find(LAUNCH_TIMING).orElse(options.launchTiming()),
                arguments.find(WINDOW_EVENTS).orElse(options.windowEvents()),
                arguments.find(TICK_TIMING).orElse(options.tickTiming()));
        if (!options.tickTiming()) {
            close();
        } else if (ticks == null) {
            ticks = new TickTiming(engine.trace());
        }
        return new Configured(options, SCOPE);
    }

    private synchronized Inspected inspect(Optional<String> appId) {
        return new Inspected(
                options,
                SCOPE,
                ticks == null ? null : ticks.figures(),
                history.stream()
                        .map(LaunchStory::tell)
                        .filter(told ->
                                appId.map(told.appId()::equalsIgnoreCase).orElse(true))
                        .toList(),
                launchesEvicted);
    }
}
