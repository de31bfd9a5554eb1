package dev.reins.engine.provider.screen;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.grounding.TargetParams;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.Patch;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code set_marks}: the caller's own names for things in an observation. */
record SetMarksAction(Viewpoint viewpoint, ImageCodec codec, Consumer<Observed> listener) {
    static final Param<String> LABEL =
            Params.text("label", "What the thing is called.", 200).example("Door");

    private static final BoxParams BOX =
            new BoxParams("", "the thing, in pixels of the observation's image", param -> param);
    private static final Param<List<Labelled>> MARKS = Params.array(
            "marks",
            "They replace the marks that you set on this observation before.",
            Params.object(
                            "mark",
                            "A labelled box.",
                            Stream.concat(Stream.of(LABEL), BOX.params().stream())
                                    .toArray(Param<?>[]::new))
                    .map(mark -> new Labelled(mark.get(LABEL), BOX.find(mark).orElseThrow())),
            0,
            Observation.MAX_MARKS);

    record Result(long observation, List<MarkRow> marks) {}

    Action declare() {
        return Action.declare(Screen.PROVIDER, "set_marks", "Mark things in an observation")
                .help(
                        "Numbers boxes that you found yourself. Aiming at a mark is refused once its box shows something else.")
                .params(TargetParams.OBSERVATION, MARKS)
                .permission(Permission.needs(Capability.OBSERVE))
                .risk(Risk.READ)
                .returns("observation, and the same marks in the same order, each with its number in reading order.")
                .answers((arguments, job) -> set(
                        job.caller().agent(),
                        arguments.find(TargetParams.OBSERVATION).orElse(null),
                        arguments.get(MARKS)));
    }

    private Result set(AgentId agent, @Nullable Long id, List<Labelled> given) {
        Observation observation = viewpoint
                .find(agent, id)
                .orElseThrow(
                        () -> new Refusal(Code.STALE_OBSERVATION, "You have no observation to mark. Observe first."));
        Transform transform = observation.transform();
        Frame picture = observation.snapshot().decode(codec);
        List<KeptMark> kept = given.stream()
                .map(thing -> new Mark(0, thing.label(), Mark.Source.CALLER, transform.toWindow(thing.box())))
                .map(mark -> new KeptMark(mark, new Patch(picture, transform.window(), mark.box())))
                .toList();
        Observation marked =
                viewpoint.observations().update(agent, observation.id(), now -> now.withCallersMarks(kept));
        listener.accept(Observed.of(agent, marked));
        Map<Patch, Mark> numbered = marked.marks().stream().collect(Collectors.toMap(KeptMark::patch, KeptMark::mark));
        return new Result(
                marked.id(),
                IntStream.range(0, given.size())
                        .mapToObj(i -> MarkRow.of(
                                Objects.requireNonNull(numbered.get(kept.get(i).patch())),
                                given.get(i).box()))
                        .toList());
    }
}
