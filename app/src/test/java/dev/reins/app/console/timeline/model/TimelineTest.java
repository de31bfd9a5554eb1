package dev.reins.app.console.timeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.app.console.core.Times;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.Rig;
import dev.reins.engine.trace.Trace;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final long MILLI = 1_000_000;

    private final Rig rig = Rig.armed();
    private final LiveFeed feed = new LiveFeed(rig.engine);
    private final Timeline timeline = feed.timeline();
    private final Navigator navigator = Navigator.live(timeline);

    @Test
    void aHoldIsASpanOnItsSubgoalsLaneAndOnItsKeys() {
        rig.input("hold_key", "{'key':'KeyW','duration_ms':1500,'subgoal':'cross'}");
        pass(2000);

        assertThat(shownLanes()).containsExactly("Session", "cross", "KeyW");
        Row key = lane("KeyW").top();
        assertThat(key.end(0) - key.start(0)).isEqualTo(1500 * MILLI);
        assertThat(Details.of(Pick.Span.of(lane("KeyW"), key, 0), timeline).spoken())
                .contains(
                        "KeyW · hold_key",
                        "Outcome: succeeded",
                        "ann · cross",
                        "\"duration_ms\":1500",
                        "+1.5 s  KeyW up");
    }

    @Test
    void actionsThatOverlapGoOnRowsOfTheirOwn() {
        rig.input("hold_key", "{'key':'KeyW','duration_ms':500}");
        rig.input("look", "{'dx':400,'dy':-30,'duration_ms':200}");
        pass(600);
        rig.input("press_key", "{'key':'KeyE'}");
        pass(200);

        assertThat(lane("main").rows()).extracting(Row::size).containsExactly(2, 1);
        assertThat(Details.of(Pick.Span.of(lane("main"), lane("main").rows().get(1), 0), timeline)
                        .spoken())
                .contains("dx 400, dy -30");
    }

    @Test
    void manySubgoalsShareTheirAgentsLaneAndLeaveTheKeysInView() {
        for (int i = 0; i < 7; i++) {
            rig.input("press_key", "{'key':'KeyE','subgoal':'step " + i + "'}");
            pass(200);
        }

        assertThat(shownLanes()).containsExactly("Session", "ann", "KeyE");
        assertThat(lane("ann").rows()).extracting(Row::size).containsExactly(7);
        navigator.select(timeline.story().calls().getLast());
        assertThat(navigator.pick().get())
                .isInstanceOfSatisfying(
                        Pick.Span.class, span -> assertThat(span.lane().name()).isEqualTo("ann"));
    }

    @Test
    void theRatesLeaveOutWhatWasRefusedAndWhatTheOwnerDid() {
        rig.start(Rig.OWNER, "input", "click", "{}");
        pass(200);
        rig.input("click", "{}");
        pass(200);
        assertThatThrownBy(() -> rig.input("press_key", "{'key':'MetaLeft'}")).isInstanceOf(Refusal.class);
        pass(200);

        assertThat(lane(Button.LEFT.code()).top().size()).isEqualTo(2);
        assertThat(Rates.at(timeline, rig.time.nanos())).isEqualTo(new Rates(1, 1));
        pass(1000);
        assertThat(Rates.at(timeline, rig.time.nanos())).isEqualTo(new Rates(0, 0));
    }

    @Test
    void copiedDetailsAreOneLineWhateverAnAgentSent() {
        rig.input("press_key", "{'key':'KeyE','subgoal':'open\\nthe\\u001b door'}");
        pass(200);

        assertThat(Details.of(Pick.Span.of(lane("KeyE"), lane("KeyE").top(), 0), timeline)
                        .spoken())
                .contains("open the\uFFFD door")
                .doesNotContain("\n");
    }

    @Test
    void aPromptLastsUntilItsAnswer() {
        Rig asking = Rig.with().policy(Capability.INPUT, Policy.ASK).armed();
        LiveFeed other = new LiveFeed(asking.engine);
        asking.input("press_key", "{'key':'KeyE'}");
        asking.pass(700);
        asking.answer(Answer.DENY);
        other.drain();

        Lane prompts = other.timeline().lanes().stream()
                .filter(lane -> lane.name().equals("Prompts"))
                .findFirst()
                .orElseThrow();
        assertThat(Details.of(Pick.Span.of(prompts, prompts.top(), 0), other.timeline())
                        .spoken())
                .contains("ann: ", "for 700 ms", "Answer: deny");
    }

    @Test
    void theTableFiltersByWordsFaultsAndStretch() {
        rig.input("press_key", "{'key':'KeyE','subgoal':'Open Door'}");
        pass(500);
        rig.refusalOf("nonsense", "{}");
        pass(1);

        assertThat(listed(CallFilter.of(" door  KEYE ", false, null))).containsExactly("press_key");
        assertThat(listed(CallFilter.of("", true, null))).containsExactly("nonsense");
        assertThat(listed(CallFilter.of(
                        "", false, new Stretch(timeline.originNanos(), timeline.originNanos() + 9 * MILLI))))
                .containsExactly("press_key");
    }

    @Test
    void pastItsRoomItForgetsTheOldestAndKeepsWhatStillRuns() {
        Timeline small = new Timeline(0, new Timeline.Room(1024, 1000, 200, 50_000));
        small.add(invoked(0, 1, "lasting"));

        for (long job = 2; job < 20_000; job++) {
            small.add(invoked(job * MILLI, job, "subgoal " + job));
            small.add(new Journal.Entry(job * MILLI + 5, new Happening.Ended("ann", job, "succeeded", null, null)));
        }

        assertThat(small.story().calls())
                .hasSizeLessThanOrEqualTo(200)
                .extracting(CallRecord::job)
                .startsWith(1L)
                .endsWith(19_999L);
        assertThat(small.lanes()).hasSizeLessThan(220);
        assertThat(small.extent().fromNanos()).isGreaterThan(19_000 * MILLI);
    }

    @Test
    void afterLostEventsNoKeyLooksHeld() {
        timeline.visit(Trace.Kind.PRESS, rig.time.nanos(), Key.KEY_W.index(), 0, 0);

        timeline.lose(3);

        assertThat(timeline.isBusy()).isFalse();
        assertThat(timeline.lost()).isEqualTo(3);
    }

    @Test
    void theViewFollowsWhileSomethingRunsAndThenRests() {
        rig.input("hold_key", "{'key':'KeyW','duration_ms':30000}");
        pass(25_000);
        assertThat(navigator.view().toNanos()).isBetween(rig.time.nanos(), rig.time.nanos() + 500 * MILLI);

        pass(10_000);
        Viewport resting = navigator.view();
        pass(10_000);

        assertThat(navigator.view()).isEqualTo(resting);
    }

    @Test
    void panningFreezesTheView() {
        rig.input("hold_key", "{'key':'KeyW','duration_ms':30000}");
        pass(22_000);

        navigator.pan(-50);
        Viewport frozen = navigator.view();
        pass(3000);

        assertThat(navigator.following().get()).isFalse();
        assertThat(navigator.view()).isEqualTo(frozen);
    }

    @Test
    void zoomingFromAnHourToATickKeepsTheInstantUnderThePointer() {
        Viewport view = new Viewport(0, Duration.ofHours(1).toNanos(), 1000);
        long under = view.nanosAt(370);

        for (int notch = 0; notch < 60; notch++) {
            view = view.zoomed(1 / 1.6, 370);
        }

        assertThat(view.nanos()).isEqualTo(MILLI);
        assertThat(view.nanosAt(370)).isEqualTo(under);
        assertThat(Times.clock(under + 100_000, view.stepNanos())).isEqualTo("22:12.0001");
    }

    @Test
    void aClickOrTheArrowKeysSelectAndTheSelectionCanBeMarked() {
        rig.input("hold_key", "{'key':'KeyW','duration_ms':1000}");
        pass(2000);
        rig.input("hold_key", "{'key':'KeyA','duration_ms':1000}");
        pass(2000);
        List<Track> tracks = Track.layOut(timeline, navigator.view(), 500);
        double y = tracks.get(1).top() + 5;

        assertThat(navigator.pickAt(tracks, 75, y)).isEmpty();
        navigator.select(navigator.pickAt(tracks, 25, y).orElseThrow());
        navigator.stepAlong(1);
        navigator.stepAcross(1);
        navigator.markEdge(true);
        navigator.markEdge(false);

        assertThat(((Pick.Span) navigator.pick().get()).lane().name()).isEqualTo("KeyA");
        assertThat(navigator.stretch().get())
                .isEqualTo(new Stretch(timeline.originNanos() + 2000 * MILLI, timeline.originNanos() + 3000 * MILLI));
    }

    private static Journal.Entry invoked(long nanos, long job, String subgoal) {
        return new Journal.Entry(nanos, new Happening.Invoked("ann", job, "input", "wait", subgoal, Rig.json("{}")));
    }

    private void pass(long millis) {
        rig.pass(millis);
        feed.drain();
        navigator.advance(rig.time.nanos());
    }

    private List<String> listed(CallFilter filter) {
        return timeline.story().calls().stream()
                .filter(filter)
                .map(CallRecord::title)
                .toList();
    }

    private List<String> shownLanes() {
        return Track.layOut(timeline, navigator.view(), 500).stream()
                .flatMap(track -> track.content() instanceof Track.Spans spans
                        ? Stream.of(spans.lane().name())
                        : Stream.empty())
                .toList();
    }

    private Lane lane(String name) {
        return timeline.lanes().stream()
                .filter(lane -> lane.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
