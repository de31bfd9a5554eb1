package dev.reins.engine.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.action.Job;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.MoveKeys;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.testing.Rig;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeniedKeysTest {
    private final Rig rig = Rig.armed();

    private static String chord(String keys) {
        return "{'keys':['" + keys.replace("+", "','") + "']}";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Pause",
                "ctrl+shift+Backspace",
                "ControlRight+ShiftRight+Return",
                "super",
                "MetaRight",
                "SysRq",
                "Power",
                "Sleep",
                "alt+F4",
                "AltRight+Tab",
                "Escape+alt",
                "alt+space",
                "ctrl+esc",
                "ctrl+alt+del",
                "ctrl+alt+F2",
                "ctrl+alt+left",
                "ctrl+alt+T",
                "ctrl+alt+shift+l",
                "ctrl+v",
                "shift+Insert"
            })
    void deniedChordIsRefusedWhole(String keys) {
        assertThat(rig.refusalOf("key_chord", chord(keys)).code()).isEqualTo(Code.DENIED_KEY);
        assertThat(rig.refusalOf(Rig.OWNER, "input", "key_chord", chord("alt+F4"))
                        .code())
                .isEqualTo(Code.DENIED_KEY);
        assertThat(rig.seat.emitted()).isEmpty();
    }

    @Test
    void chordGoesDownModifiersFirstAndComesUpModifiersLast() {
        rig.resultOf(rig.input("key_chord", chord("c+ctrl+page down")));
        assertThat(rig.strokes())
                .containsExactly("+ControlLeft", "+KeyC", "+PageDown", "-PageDown", "-KeyC", "-ControlLeft");
    }

    @Test
    void chordIsJudgedOnWhatAllAgentsHoldTogether() {
        rig.start(Rig.BOB, "input", "hold_key", "{'key':'F4','duration_ms':1000}");
        assertThat(rig.refusalOf("hold_key", "{'key':'AltLeft','duration_ms':10}")
                        .code())
                .isEqualTo(Code.DENIED_KEY);
    }

    @Test
    void chordIsJudgedAgainWhenItsKeyIsDue() {
        rig.input("press_key", "{'key':'Tab'}");
        Job queued = rig.input("press_key", "{'key':'Tab'}");
        rig.pass(85);
        rig.input("hold_key", "{'key':'AltLeft','duration_ms':1000}");
        assertThat(rig.failureOf(queued).code()).isEqualTo(Code.DENIED_KEY);
        assertThat(rig.strokes()).containsExactly("+Tab", "-Tab", "+AltLeft");
    }

    @Test
    void keyThatTheLayoutMakesAModifierCountsAsOne() {
        rig.seat.setLayout(new KeyLayout(FakeSeat.US.strokes(), Map.of(Key.CAPS_LOCK, Modifier.CONTROL)));
        assertThat(rig.refusalOf("key_chord", chord("CapsLock+Escape")).code()).isEqualTo(Code.DENIED_KEY);
    }

    @Test
    void profileDeniesMoreOrAllowsOnlySome() {
        List<KeyName> allowed = ChordName.of("w+e+Shift").keys();
        Rig strict = Rig.with()
                .profile(new Profile(
                        "game", List.of(), null, MoveKeys.WASD, List.of(), List.of(ChordName.of("Shift+e")), allowed))
                .armed();
        strict.resultOf(strict.input("key_chord", chord("ShiftRight+w")));
        strict.resultOf(strict.input("click", "{}"));
        assertThat(strict.refusalOf("key_chord", chord("shift+e")).code()).isEqualTo(Code.DENIED_KEY);
        assertThat(strict.refusalOf("move", "{'direction':'left','duration_ms':10}")
                        .code())
                .isEqualTo(Code.DENIED_KEY);
    }

    @Test
    void pasteAsksWhereTypingAsks() {
        Rig asking = Rig.with().policy(Capability.TYPE_TEXT, Policy.ASK).armed();
        Job paste = asking.input("key_chord", chord("ctrl+v"));
        assertThat(asking.prompt().question()).isEqualTo(new Question.UseCapability(Capability.TYPE_TEXT));
        asking.answer(Answer.ALLOW_ONCE);
        assertThat(asking.resultOf(paste).get("presses").asInt()).isEqualTo(2);
    }

    @Test
    void textIsTypedWholeOrNotAtAll() {
        Rig typing = Rig.with().policy(Capability.TYPE_TEXT, Policy.ALLOW).armed();
        assertThat(typing.refusalOf("type_text", "{'text':'aÉ'}")).hasMessageContaining("U+00C9");
        Job job = typing.input("type_text", "{'text':'aA'}");
        assertThat(typing.refusalOf("hold_key", "{'key':'Shift','duration_ms':50}")
                        .code())
                .isEqualTo(Code.INPUT_CONFLICT);
        typing.resultOf(job);
        assertThat(typing.strokes()).containsExactly("+KeyA", "-KeyA", "+ShiftLeft", "+KeyA", "-KeyA", "-ShiftLeft");
    }

    @Test
    void rateAllowsASecondsBurstForAllAgentsTogetherAndThenItsPace() {
        for (int i = 0; i < 30; i++) {
            rig.start(i % 2 == 0 ? Rig.ANN : Rig.BOB, "input", "wait", "{'duration_ms':1}");
        }
        assertThat(rig.refusalOf("wait", "{'duration_ms':1}")).hasMessageContaining("Try again in 34 ms");
        rig.pass(34);
        rig.input("wait", "{'duration_ms':1}");
        assertThat(rig.refusalOf("wait", "{'duration_ms':1}").code()).isEqualTo(Code.RATE_LIMITED);
    }

    @Test
    void clicksHaveARateOfTheirOwn() {
        for (int i = 0; i < 5; i++) {
            rig.input("double_click", "{}");
        }
        assertThat(rig.refusalOf("click", "{}")).hasMessageContaining("10 clicks a second");
    }

    @Test
    void checksComeInOrderSchemaTargetDeniedRateConflict() {
        Rig slow = Rig.with().limits(new Limits(1, 1, 20_000, 30_000, 240)).armed();
        slow.input("hold_key", "{'key':'w','duration_ms':5000,'subgoal':'walk'}");
        assertThat(slow.refusalOf("click", "{'mark':9,'button':'sixth'}").code())
                .isEqualTo(Code.INVALID_ARGUMENTS);
        assertThat(slow.refusalOf("click", "{'mark':9}").code()).isEqualTo(Code.UNKNOWN_MARK);
        assertThat(slow.refusalOf("key_chord", chord("Meta+w")).code()).isEqualTo(Code.DENIED_KEY);
        assertThat(slow.refusalOf("press_key", "{'key':'w'}").code()).isEqualTo(Code.RATE_LIMITED);
        slow.pass(1000);
        assertThat(slow.refusalOf("press_key", "{'key':'w'}").code()).isEqualTo(Code.INPUT_CONFLICT);
    }
}
