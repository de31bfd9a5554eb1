package dev.reins.app.console.shortcuts;

import dev.reins.app.console.timeline.model.CallRecord;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.grounding.Target;
import dev.reins.engine.json.Json;
import dev.reins.engine.provider.input.InputActions;
import dev.reins.engine.shortcut.Shortcut;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The input actions that began in a stretch of a timeline, as the steps of one {@code sequence}. Marks and observations
 * do not outlast a session, so each target becomes the pixel or the counts that it came to.
 *
 * @param leftOut how many input actions could not be made a step
 */
record Transcript(ArrayNode steps, int leftOut) {
    private static final List<String> OF_THE_MOMENT = List.of("subgoal", "observation", "mark", "from_mark", "to_mark");
    private static final long MILLI = 1_000_000;

    /** {@code isStep} says whether a sequence can hold the input action of that id. */
    static Transcript of(Timeline timeline, Stretch stretch, Predicate<String> isStep) {
        List<CallRecord> calls = timeline.story().calls().stream()
                .filter(call -> call.provider().equals(InputActions.PROVIDER)
                        && !call.outcome().isFault())
                .filter(call -> call.startNanos() >= stretch.fromNanos() && call.startNanos() < stretch.toNanos())
                .filter(call -> call.title().equals("sequence") || isStep.test(call.title()))
                .toList();
        ArrayNode steps = Json.MAPPER.createArrayNode();
        int leftOut = 0;
        for (CallRecord call : calls) {
            List<ObjectNode> made =
                    stepsOf(call, (call.startNanos() - calls.getFirst().startNanos()) / MILLI, timeline);
            steps.addAll(made);
            leftOut += made.isEmpty() ? 1 : 0;
        }
        return new Transcript(steps, leftOut);
    }

    Shortcut named(String name) {
        JsonNode args = Json.MAPPER.createObjectNode().set("steps", steps);
        return new Shortcut(
                name,
                "Made from a stretch of the timeline.",
                List.of(),
                List.of(new Shortcut.Step("play", InputActions.PROVIDER, "sequence", args, Map.of())),
                null);
    }

    private static List<ObjectNode> stepsOf(CallRecord call, long atMillis, Timeline timeline) {
        ObjectNode args;
        try {
            args = Json.MAPPER.readValue(call.arguments(), ObjectNode.class);
        } catch (JacksonException _) {
            // The timeline keeps only the start of long arguments.
            return List.of();
        }
        if (call.title().equals("sequence")) {
            boolean whole = call.outcome() == CallRecord.Outcome.SUCCEEDED
                    && args.path("steps").valueStream().noneMatch(step -> hasTarget(step.path("args")));
            return args.path("steps")
                    .valueStream()
                    .filter(_ -> whole)
                    .map(step -> step(
                            atMillis + step.path("at_ms").asLong(),
                            step.path("id").asString(),
                            step.path("args")))
                    .toList();
        }
        long lastedMillis =
                Math.max(1, (Math.min(call.endNanos(), timeline.extent().toNanos()) - call.startNanos()) / MILLI);
        boolean cutShort = call.outcome() == CallRecord.Outcome.CANCELLED;
        if (call.title().equals("look_at") || (cutShort && (call.dx() != 0 || call.dy() != 0))) {
            return List.of(step(
                    atMillis,
                    "look",
                    Json.MAPPER
                            .createObjectNode()
                            .put("dx", call.dx())
                            .put("dy", call.dy())
                            .put("duration_ms", lastedMillis)));
        }
        if (cutShort && !args.has("duration_ms")) {
            return List.of();
        }
        if (cutShort) {
            args.put(
                    "duration_ms",
                    Math.min(lastedMillis, args.path("duration_ms").asLong()));
        }
        return hasTarget(args) && !pinTarget(args, call, timeline)
                ? List.of()
                : List.of(step(atMillis, call.title(), args));
    }

    private static boolean hasTarget(JsonNode args) {
        return Stream.of("x", "mark", "to_x", "to_mark").anyMatch(args::has);
    }

    /** False if the timeline does not say where the pointer went. */
    private static boolean pinTarget(ObjectNode args, CallRecord call, Timeline timeline) {
        Optional<Point> end =
                timeline.pointerAt(Math.min(call.endNanos(), timeline.extent().toNanos()));
        boolean drags = call.title().equals("drag");
        end.ifPresent(point -> put(args, drags ? "to_" : "", point));
        if (!drags) {
            return end.isPresent();
        }
        Optional<Point> start = timeline.inputs().values().stream()
                .map(lane -> lane.rows().getFirst())
                .flatMap(row -> IntStream.range(
                                row.firstEndingFrom(call.startNanos()), row.firstStartingAfter(call.endNanos()))
                        .filter(i -> row.item(i).equals(call))
                        .mapToObj(row::start))
                .findFirst()
                .flatMap(timeline::pointerAt);
        start.ifPresent(point -> put(args, "from_", point));
        return start.isPresent();
    }

    private static void put(ObjectNode args, String prefix, Point point) {
        args.put(prefix + "x", point.x()).put(prefix + "y", point.y());
    }

    private static ObjectNode step(long atMillis, String id, JsonNode given) {
        ObjectNode args =
                given.isObject() ? given.deepCopy().asObject().without(OF_THE_MOMENT) : Json.MAPPER.createObjectNode();
        if (hasTarget(args)) {
            args.put("observation", Target.THE_WINDOW);
        }
        return Json.MAPPER
                .createObjectNode()
                .put("at_ms", atMillis)
                .put("id", id)
                .set("args", args);
    }
}
