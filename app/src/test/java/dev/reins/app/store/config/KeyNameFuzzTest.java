package dev.reins.app.store.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.reins.app.testing.Fuzz;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.seat.FakeSeat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class KeyNameFuzzTest {
    static Stream<byte[]> seeds() {
        return Fuzz.seeds(
                "KeyW",
                "page down",
                "R-Ctrl",
                "é",
                " ",
                "+",
                "Control++",
                "++a",
                " +",
                "Control + +",
                "ctrl + shift + Backspace",
                "Alt+ ",
                "KP_9",
                "a+",
                "\uD83D\uDE00");
    }

    @MethodSource("seeds")
    @FuzzTest
    void aNameIsUnknownOrReadsBackFromItsOwnSpelling(byte[] input) {
        String text = new String(input, UTF_8);
        Optional<ChordName> chord = ChordName.parse(text);

        KeyName.parse(text).ifPresent(key -> {
            assertThat(KeyName.parse(key.text())).contains(key);
            assertThat(chord).contains(new ChordName(List.of(key)));
            assertThat(key.keysOn(FakeSeat.US))
                    .containsAll(key.keyOn(FakeSeat.US).stream().toList());
        });
        chord.ifPresent(name -> {
            assertThat(ChordName.parse(name.text())).contains(name);
            List<Key> keys = name.keys().stream()
                    .flatMap(key -> key.keyOn(FakeSeat.US).stream())
                    .toList();
            assertThat(name.on(FakeSeat.US).isDownIn(InputSet.of(keys)))
                    .isEqualTo(keys.size() == name.keys().size());
        });
    }
}
