package dev.reins.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Desk;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.refusal.Code;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game receives for keyboard actions, under a French layout. */
class KeyboardTest {
    private static final double POLL_MILLIS = 1000.0 / 35;

    private static Desk desk;
    private static Witness witness;

    @BeforeAll
    static void open(@TempDir Path home) {
        desk = new Desk(TestDisplay.start().withLayout("fr"), home);
        witness = desk.witness;
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    @BeforeEach
    void forget() {
        witness.forget();
    }

    @Test
    void aGameThatPollsItsKeysSeesEveryTap() {
        for (int i = 0; i < 100; i++) {
            desk.run("press_key", "key", "Space");
        }

        List<Seen> edges = witness.events(Kind.RAW_KEY_DOWN, Kind.RAW_KEY_UP);
        assertThat(edges).hasSize(200);
        for (int i = 1; i < edges.size(); i++) {
            double lasted = edges.get(i).serverMillis() - edges.get(i - 1).serverMillis();
            assertThat(lasted).as("the state before edge %d spans a poll", i).isGreaterThan(POLL_MILLIS);
        }
    }

    @Test
    void forwardIsTheKeyAboveS() {
        desk.run("move", "direction", "forward", "duration_ms", 50);

        assertThat(pressedCodes()).containsExactly(25);
    }

    @Test
    void textArrivesExactly() {
        desk.run("type_text", "text", "a<b> é#");

        assertThat(witness.events(Kind.RAW_KEY_DOWN, Kind.RAW_KEY_UP).stream()
                        .filter(seen -> seen.kind() == Kind.RAW_KEY_DOWN || Modifier.isModifier(seen.input()))
                        .map(seen -> (seen.kind() == Kind.RAW_KEY_UP ? "-" : "")
                                + seen.input().code()))
                .containsExactly(
                        "KeyQ",
                        "IntlBackslash",
                        "KeyB",
                        "ShiftLeft",
                        "IntlBackslash",
                        "-ShiftLeft",
                        "Space",
                        "Digit2",
                        "AltRight",
                        "Digit3",
                        "-AltRight");
    }

    @Test
    void textThatTheLayoutCannotTypeIsRefusedBeforeAnyKey() {
        assertThat(desk.refusalOf("type_text", "text", "a<b> Été")).isEqualTo(Code.INVALID_ARGUMENTS);
        assertThat(pressedCodes()).isEmpty();
    }

    @Test
    void lookalikeKeysStayApartWithNumLockOnAndOff() {
        for (int round = 0; round < 2; round++) {
            for (String key : List.of("PageUp", "Numpad9", "ControlLeft", "ControlRight", "NumLock")) {
                desk.run("press_key", "key", key);
            }
        }

        assertThat(pressedCodes()).containsExactly(112, 81, 37, 105, 77, 112, 81, 37, 105, 77);
    }

    @Test
    void aChordWithAnUnknownNameIsRefusedWhole() {
        assertThat(desk.refusalOf("key_chord", "keys", List.of("ControlLeft", "Nonsense")))
                .isEqualTo(Code.INVALID_ARGUMENTS);
        assertThat(pressedCodes()).isEmpty();
    }

    @Test
    void aDeniedChordCannotBeBuiltFromSingleKeys() {
        desk.hold(Key.ALT_LEFT);

        assertThat(desk.refusalOf("press_key", "key", "F4")).isEqualTo(Code.DENIED_KEY);
        desk.run("release_all");
        assertThat(pressedCodes()).containsExactly(64);
    }

    private static List<Integer> pressedCodes() {
        return witness.events(Kind.RAW_KEY_DOWN).stream().map(Seen::detail).toList();
    }
}
