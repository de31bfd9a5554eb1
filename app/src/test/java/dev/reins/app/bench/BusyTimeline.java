package dev.reins.app.bench;

import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.trace.Trace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import tools.jackson.databind.JsonNode;

/** A made-up session in which two agents never rest: holds, looks, refusals and every tick. */
final class BusyTimeline {
    private static final long TICK_NANOS = 4_000_000;
    private static final List<Key> KEYS =
            List.of(Key.KEY_W, Key.KEY_A, Key.KEY_S, Key.KEY_D, Key.SPACE, Key.SHIFT_LEFT);

    private record Running(long job, String agent, long endTick) {}

    private BusyTimeline() {}

    static Timeline of(int events) {
        Timeline timeline = new Timeline(0, Timeline.Room.LIVE);
        SplittableRandom random = new SplittableRandom(7);
        Map<Key, Running> running = new EnumMap<>(Key.class);
        for (long tick = 0; timeline.revision() < events; tick++) {
            long nanos = tick * TICK_NANOS;
            timeline.visit(Trace.Kind.TICK, nanos, (int) (random.nextExponential() * 200_000), 40_000, 0);
            timeline.visit(Trace.Kind.MOVE_BY, nanos, (int) (30 * Math.sin(tick / 300.0)), random.nextInt(-3, 4), 0);
            Key key = KEYS.get(random.nextInt(KEYS.size()));
            Running hold = running.get(key);
            if (hold != null && tick >= hold.endTick()) {
                running.remove(key);
                timeline.visit(Trace.Kind.RELEASE, nanos, key.index(), 0, hold.job());
                timeline.add(new Journal.Entry(
                        nanos, new Happening.Ended(hold.agent(), hold.job(), "succeeded", null, null)));
            } else if (hold == null && random.nextInt(5) == 0) {
                String agent = random.nextBoolean() ? "scout" : "gunner";
                running.put(key, new Running(tick, agent, tick + random.nextInt(10, 120)));
                JsonNode args = Json.MAPPER.valueToTree(Map.of("key", key.code()));
                timeline.add(new Journal.Entry(
                        nanos, new Happening.Invoked(agent, tick, "input", "hold_key", "main", args)));
                timeline.visit(Trace.Kind.PRESS, nanos, key.index(), 0, tick);
            }
            if (random.nextInt(900) == 0) {
                timeline.add(new Journal.Entry(
                        nanos, new Happening.Refused("scout", null, "input", "click", Code.RATE_LIMITED, "Too fast.")));
            }
            if (tick % 20_000 == 0) {
                timeline.add(new Journal.Entry(nanos, new Happening.SessionChanged("armed", null)));
            }
        }
        return timeline;
    }
}
