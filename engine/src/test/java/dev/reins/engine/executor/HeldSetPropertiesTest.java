package dev.reins.engine.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.seat.SeatProbe;
import dev.reins.engine.session.Reason;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

class HeldSetPropertiesTest {
    // Written out again here, so that the test does not lean on the list that it checks.
    private static final List<Set<Input>> DENIED = List.of(
            Set.of(Key.META_LEFT),
            Set.of(Key.ALT_LEFT, Key.F4),
            Set.of(Key.ALT_LEFT, Key.TAB),
            Set.of(Key.ALT_LEFT, Key.ESCAPE),
            Set.of(Key.CONTROL_LEFT, Key.ESCAPE),
            Set.of(Key.CONTROL_LEFT, Key.ALT_LEFT, Key.F4),
            Set.of(Key.CONTROL_LEFT, Key.ALT_LEFT, Key.KEY_D),
            Set.of(Key.CONTROL_LEFT, Key.SHIFT_LEFT, Key.BACKSPACE),
            Set.of(Key.CONTROL_LEFT, Key.ALT_LEFT, Key.BACKSPACE));

    record Move(String name, Consumer<Rig> play) {
        @Override
        public String toString() {
            return name;
        }
    }

    @Property(tries = 300, seed = "20270102")
    void recordedPublishedAndRealSetsAgreeAndAStopLeavesNothing(
            @ForAll("games") List<Move> moves, @ForAll("stops") Move stop, @ForAll long seed, @ForAll boolean desktop) {
        Rig.Builder builder = Rig.with()
                .seed(seed)
                .gates(new Gate("Drop", List.of(ChordName.of("Shift+KeyW")), List.of(), new Region(0, 0, 0.2, 0.2)));
        Rig rig = (desktop ? builder.onTheDesktop() : builder).armed();
        List<String> faults = new ArrayList<>();
        rig.seat.onEmit(event -> {
            Set<Input> down = rig.seat.down();
            if (DENIED.stream().anyMatch(down::containsAll) || !rig.published().containsAll(down)) {
                faults.add(down + " was down while " + rig.published() + " was published");
            }
            if (!(event instanceof FakeSeat.Release) && rig.seat.focusOf(FakeSeat.GAME) != SeatProbe.Focus.HELD) {
                faults.add(event + " went to another window");
            }
        });
        for (Move move : moves) {
            move.play().accept(rig);
            assertThat(rig.engine.hands().held())
                    .extracting(Held::input)
                    .containsExactlyInAnyOrderElementsOf(rig.seat.down())
                    .isEqualTo(rig.published());
            assertThat(rig.view().reasons()).doesNotContain(Reason.FAULT);
        }
        stop.play().accept(rig);
        assertThat(faults).isEmpty();
        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.published()).isEmpty();
        rig.seat.takeEmitted();
        rig.pass(2000);
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Property(tries = 30, seed = "20270102")
    void everyHoldAndJobEndsByItself(@ForAll("games") List<Move> moves) {
        Rig rig = Rig.with().limits(new Limits(30, 10, 20_000, 2000, 240)).armed();
        moves.forEach(move -> move.play().accept(rig));
        rig.pass(30_000);
        assertThat(rig.seat.down()).isEmpty();
        assertThat(rig.engine.jobs().live()).isEmpty();
    }

    @Provide
    Arbitrary<List<Move>> games() {
        Arbitrary<Move> waits = Arbitraries.integers()
                .between(0, 400)
                .map(millis -> new Move("pass " + millis, rig -> rig.pass(millis)));
        Arbitrary<Move> recoveries = Arbitraries.of(
                new Move("resume", rig -> attempt(() -> rig.session("resume"))),
                new Move("arm", Rig::arm),
                new Move("focus the game", rig -> rig.seat.focus(FakeSeat.GAME)),
                new Move("approve", rig -> rig.engine.prompts().head().ifPresent(_ -> rig.answer(Answer.APPROVE))));
        return Arbitraries.frequencyOf(
                        Tuple.of(24, calls()), Tuple.of(10, waits), Tuple.of(6, recoveries), Tuple.of(1, stops()))
                .list()
                .ofMinSize(10)
                .ofMaxSize(80);
    }

    @Provide
    Arbitrary<Move> stops() {
        return Arbitraries.of(
                new Move("panic", rig -> rig.start(Rig.BOB, "session", "panic", "{}")),
                new Move("pause", rig -> rig.session("pause")),
                new Move("disarm", rig -> rig.session("disarm")),
                new Move("release everything", rig -> rig.start(Rig.OWNER, "input", "release_all", "{}")));
    }

    private static Arbitrary<Move> calls() {
        Arbitrary<String> key = Arbitraries.of(
                "KeyW", "KeyD", "ShiftLeft", "ControlLeft", "AltLeft", "F4", "Tab", "Escape", "Backspace", "MetaLeft");
        Arbitrary<String> call = Arbitraries.of(
                "hold_key 'key':'KEY','duration_ms':NUMBER",
                "hold_key 'key':'KEY','duration_ms':1NUMBER",
                "press_key 'key':'KEY'",
                "release_key 'key':'KEY'",
                "key_chord 'keys':['KEY','OTHER']",
                "move 'direction':'forward_right','duration_ms':NUMBER",
                "look 'dx':NUMBER",
                "click 'x':NUMBER,'y':20",
                "click 'button':'right'",
                "press_pointer 'button':'right'",
                "release_pointer 'button':'right'",
                "drag 'from_x':NUMBER,'from_y':300,'to_x':9,'to_y':NUMBER",
                "cancel 'invocation_id':NUMBER",
                "cancel 'invocation_id':null",
                "set_plan 'subgoals':['a']",
                "sequence 'steps':[{'at_ms':0,'id':'hold_key','args':{'key':'KEY','duration_ms':90}},{'at_ms':NUMBER,'id':'press_key','args':{'key':'OTHER'}}]");
        Arbitrary<Caller> caller =
                Arbitraries.frequency(Tuple.of(10, Rig.ANN), Tuple.of(10, Rig.BOB), Tuple.of(1, Rig.OWNER));
        Arbitrary<Move> actions = Combinators.combine(
                        caller,
                        call,
                        key,
                        key,
                        Arbitraries.integers().between(1, 599),
                        Arbitraries.of("main", "a", "b"))
                .as((who, text, first, second, number, subgoal) -> {
                    String[] parts = text.replace("KEY", first)
                            .replace("OTHER", second)
                            .replace("NUMBER", number.toString())
                            .split(" ", 2);
                    String args = "{" + parts[1] + ",'subgoal':'" + subgoal + "'}";
                    return new Move(
                            who.agent().name() + " " + parts[0] + args,
                            rig -> attempt(() -> rig.start(who, "input", parts[0], args)));
                });
        Arbitrary<Move> interruptions = Arbitraries.of(
                new Move("lose the focus", rig -> rig.seat.focus(FakeSeat.OTHER)),
                new Move("a person moves", rig -> rig.seat.personMoves(1, 1)),
                new Move("ann leaves", rig -> rig.engine.broker().disconnected(Rig.ANN.connection())),
                new Move("stall", rig -> {
                    rig.freeze(500);
                    rig.pass(0);
                }));
        return Arbitraries.frequencyOf(Tuple.of(20, actions), Tuple.of(1, interruptions));
    }

    private static void attempt(Runnable call) {
        try {
            call.run();
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isNotEqualTo(Code.INTERNAL_ERROR);
        }
    }
}
