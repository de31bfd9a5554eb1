package dev.reins.app.console.timeline.model;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.json.Json;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.session.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The journal's part of a timeline: calls, refusals, prompts and the session's states. */
public final class Story {
    private static final int MAX_SUBGOALS = 512;
    private static final int MAX_TEXT = 2000;
    private static final int MAX_GIST = 20;

    private final Lane session = new Lane(Lane.Kind.SESSION, "Session", null);
    private final Lane prompts = new Lane(Lane.Kind.PROMPTS, "Prompts", null);
    private final Lane refusals = new Lane(Lane.Kind.REFUSALS, "Refusals, notices", null);

    private final Lane overflow = new Lane(Lane.Kind.SUBGOAL, "More subgoals", null);
    private final Map<Owner, Lane> subgoals = new LinkedHashMap<>();
    private final Map<String, Lane> agents = new LinkedHashMap<>();
    private final List<CallRecord> calls = new ArrayList<>();
    private final Map<Long, CallRecord> byJob = new HashMap<>();
    private final Map<Long, List<Row>> running = new HashMap<>();
    private final Map<Long, Row> asking = new HashMap<>();

    private long characters;
    private long revision;

    Story() {}

    /** Oldest first, and not to be changed. */
    public List<CallRecord> calls() {
        return calls;
    }

    /** Moves whenever a call comes, ends or is forgotten. */
    public long revision() {
        return revision;
    }

    Stream<Lane> lanes() {
        // The supervisor knows what they did themselves, so where room is short the agents come first.
        List<Lane> agentsFirst = Stream.concat(subgoals.values().stream(), agents.values().stream())
                .sorted(Comparator.comparing(
                        lane -> Objects.requireNonNull(lane.owner()).agent().equals(AgentId.OWNER.label())))
                .toList();
        return Stream.of(List.of(session, refusals, prompts), agentsFirst, List.of(overflow))
                .flatMap(Collection::stream);
    }

    @Nullable
    CallRecord call(long job) {
        return byJob.get(job);
    }

    boolean isBusy() {
        return !running.isEmpty();
    }

    /** About how much text it has taken in since it last forgot. */
    long characters() {
        return characters;
    }

    void add(long nanos, Happening happening) {
        switch (happening) {
            case Happening.Invoked invoked -> begin(nanos, invoked);
            case Happening.Ended ended ->
                end(nanos, ended.invocationId(), outcomeOf(ended.state()), ended.code(), ended.message());
            case Happening.Refused refused -> refuse(nanos, refused);
            case Happening.Prompted(String agent, long job, String question) -> {
                Row row = prompts.open(
                        nanos, new Note(Note.Tone.PROMPT, keep(agent + ": " + question), "Not answered yet"));
                if (row != null) {
                    asking.put(job, row);
                }
            }
            case Happening.Answered answered -> answer(nanos, answered.invocationId(), answered.answer());
            case Happening.SessionChanged(String state, String reason) -> enter(nanos, state, reason);
            case Happening.Notice(String agent, String topic, String message) ->
                refusals.top()
                        .add(
                                nanos,
                                nanos,
                                new Note(
                                        Note.Tone.NOTICE, agent == null ? topic : agent + ": " + topic, keep(message)));
        }
    }

    void forgetBefore(long nanos) {
        calls.removeIf(call -> call.endNanos() < nanos);
        byJob.values().removeIf(call -> call.endNanos() < nanos);
        Stream.of(subgoals, agents)
                .forEach(lanes -> lanes.values().removeIf(lane -> lane.depthIn(nanos, Row.OPEN) == 0));
        characters /= 2;
        revision++;
    }

    private void begin(long nanos, Happening.Invoked invoked) {
        Owner owner = new Owner(invoked.agent(), Objects.requireNonNullElse(invoked.subgoal(), Plans.MAIN));
        Lane lane = laneOf(owner);
        CallRecord call = new CallRecord(
                invoked.invocationId(),
                Objects.requireNonNullElse(lane.owner(), owner),
                invoked.provider(),
                invoked.id(),
                gistOf(invoked.args()),
                keep(invoked.args().toString()),
                nanos);
        calls.add(call);
        byJob.put(call.job(), call);
        // An agent has a lane only if one of its subgoals has, which bounds them too.
        Lane together = lane.owner() == null
                ? agents.get(owner.agent())
                : agents.computeIfAbsent(owner.agent(), name -> new Lane(Lane.Kind.AGENT, name, owner));
        running.put(
                call.job(),
                Stream.concat(Stream.of(lane), Stream.ofNullable(together))
                        .flatMap(each -> Stream.ofNullable(each.open(nanos, call)))
                        .toList());
        revision++;
    }

    private void refuse(long nanos, Happening.Refused refused) {
        Long job = refused.invocationId();
        if (job != null && byJob.containsKey(job)) {
            end(nanos, job, CallRecord.Outcome.REFUSED, refused.code(), refused.message());
        } else {
            CallRecord call =
                    new CallRecord(0, new Owner(refused.agent(), ""), refused.provider(), refused.id(), "", "", nanos);
            calls.add(call);
            conclude(call, nanos, CallRecord.Outcome.REFUSED, refused.code(), refused.message());
        }
    }

    private void end(long nanos, long job, CallRecord.Outcome outcome, @Nullable Code code, @Nullable String message) {
        Objects.requireNonNullElse(running.remove(job), List.<Row>of()).forEach(row -> row.close(nanos));
        CallRecord call = byJob.get(job);
        if (call != null) {
            conclude(call, nanos, outcome, code, message);
        }
    }

    private void conclude(
            CallRecord call, long nanos, CallRecord.Outcome outcome, @Nullable Code code, @Nullable String message) {
        call.end(nanos, outcome, code, message == null ? "" : keep(message));
        if (outcome.isFault()) {
            refusals.top().add(nanos, nanos, call);
        }
        revision++;
    }

    private void answer(long nanos, long job, String answer) {
        Row row = asking.remove(job);
        if (row != null && row.last() instanceof Note question) {
            row.replaceLast(new Note(Note.Tone.PROMPT, question.title(), "Answer: " + answer));
            row.close(nanos);
        }
    }

    private void enter(long nanos, String state, @Nullable String reason) {
        session.top().close(nanos);
        Note.Tone tone = switch (state) {
            case "armed" -> Note.Tone.ARMED;
            case "manual" -> Note.Tone.MANUAL;
            case "paused" -> Note.Tone.PAUSED;
            case "halted" -> Note.Tone.HALTED;
            default -> null;
        };
        if (tone != null) {
            String why = Arrays.stream(Reason.values())
                    .filter(known -> Json.word(known).equals(reason))
                    .map(known -> "Because " + known.explanation() + ".")
                    .findFirst()
                    .orElse("");
            session.top().add(nanos, Row.OPEN, new Note(tone, reason == null ? state : state + ": " + reason, why));
        }
    }

    /** The one argument that says most about a call, if it has a short one. */
    private static String gistOf(JsonNode args) {
        return Stream.of("key", "direction", "button")
                .map(args::path)
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .filter(word -> word.length() <= MAX_GIST)
                .findFirst()
                .orElse("")
                .intern();
    }

    private static CallRecord.Outcome outcomeOf(String state) {
        return switch (state) {
            case "succeeded" -> CallRecord.Outcome.SUCCEEDED;
            case "cancelled" -> CallRecord.Outcome.CANCELLED;
            default -> CallRecord.Outcome.FAILED;
        };
    }

    private Lane laneOf(Owner owner) {
        return subgoals.size() < MAX_SUBGOALS
                ? subgoals.computeIfAbsent(owner, _ -> new Lane(Lane.Kind.SUBGOAL, owner.subgoal(), owner))
                : subgoals.getOrDefault(owner, overflow);
    }

    private String keep(String text) {
        String kept = text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + "…";
        characters += kept.length();
        return kept;
    }
}
