package dev.reins.app.store.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.geometry.Region;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    private static final String CLEAN = """
            [limits]
            max_hold_ms = 5000
            [permissions]
            input = "allow"
            [safety]
            denied_keys = ["KeyQ", "Control+KeyS"]
            [[gates]]
            name = "Shop"
            region = [0.7, 0, 0.3, 1]
            """;

    @TempDir
    Path folder;

    @Test
    void whatIsSetIsReadAndTheRestIsTheDefault() {
        Settings settings = Config.parse("config.toml", CLEAN).settings();

        assertThat(settings.limits()).isEqualTo(new Limits(30, 10, 20_000, 5000, 240));
        assertThat(settings.policyFor(Capability.INPUT)).isEqualTo(Policy.ALLOW);
        assertThat(settings.policyFor(Capability.TYPE_TEXT)).isEqualTo(Policy.DENY);
        assertThat(settings.safety().deniedKeys()).extracting(ChordName::text).containsExactly("KeyQ", "Control+KeyS");
        assertThat(settings.gates())
                .containsExactly(new Gate("Shop", List.of(), List.of(), new Region(0.7, 0, 0.3, 1)));
    }

    @Test
    void aFileFromNotepadInOtherLetterCasesReadsLikeACleanOne() throws IOException {
        String typed = "\uFEFF"
                + CLEAN.toUpperCase(Locale.ROOT).replace("SHOP", "Shop").replace("\n", "\r\n");

        assertThat(Config.read(Files.writeString(folder.resolve("config.toml"), typed)))
                .isEqualTo(Config.parse("clean", CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [executor];tick_hz = 29                   | line 2: executor.tick_hz must be a whole number from 30 to 1000, not 29.
            [executor];tick_hz = "fast"               | line 2: executor.tick_hz must be a whole number from 30 to 1000, not "fast".
            limits.max_hold_ms = 4294968296           | line 1: limits.max_hold_ms must be a whole number from 100 to 600000, not 4294968296.
            [limits];;clicks_per_second = 2.5         | line 3: limits.clicks_per_second must be a whole number from 1 to 100, not 2.5.
            [limits];max_hold = 1                     | line 2: "max_hold" is not a setting under [limits].
            ;[limit]                                  | line 2: "limit" is not a setting at the top
            [limits];max_hold_ms=200;MAX_HOLD_MS=300  | line 3: limits.max_hold_ms is already set on line 2
            [permissions];input = true                | line 2: permissions.input must be one of "ask", "allow", "deny", not true.
            [permissions];input = allow               | line 2: "input = allow" is not valid TOML.
            [safety];panic_keys = []                  | line 2: safety.panic_keys must be at least one key or chord, not an empty list.
            [safety];panic_keys = ["é"]               | line 2: safety.panic_keys must be keys that every layout has
            [safety];panic_keys = ["Enter"]           | line 2: safety.panic_keys would make the resume keys
            [safety];denied_keys = [;"a",;"Hyper"]    | line 4: safety.denied_keys must be a key's name or a chord
            [safety];denied_keys = "KeyQ"             | line 2: safety.denied_keys must be a list in square brackets, not "KeyQ".
            [gates];name = "Drop"                     | line 1: gates must be a list. Start each of its tables with [[gates]].
            ;[[gates]];name = "Drop"                  | line 2: The gate "Drop" matches nothing.
            [[gates]];name="X";labels=["!"]           | line 3: gates.labels must be a word or phrase, not "!".
            [[gates]];name="X";region=[0,0,640,480]   | line 3: gates.region must be a share of the window, from 0 to 1, not 640.
            [[gates]];name="X";region=[0.5,0,0.6,1]   | line 3: gates.region must be an area inside the window
            [[gates]];name="X";region=[0,0,nan,1]     | line 3: gates.region must be a share of the window, from 0 to 1, not NaN.
            """)
    void aWrongValueIsRefusedByFileLineValueAndRange(String lines, String message) {
        assertThatThrownBy(() -> Config.parse("config.toml", lines.replace(';', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("config.toml, " + message);
    }

    @Test
    void onlyTheLackOfAFileMeansTheDefaults() throws IOException {
        Path absent = folder.resolve("absent.toml");
        Path dangling = Files.createSymbolicLink(folder.resolve("link.toml"), absent);
        Path wide = Files.writeString(folder.resolve("wide.toml"), CLEAN, StandardCharsets.UTF_16);

        assertThat(Config.readIfPresent(absent)).isEqualTo(Config.DEFAULTS);
        assertThatThrownBy(() -> Config.read(absent)).hasMessageContaining("no such file");
        assertThatThrownBy(() -> Config.readIfPresent(dangling)).hasMessageContaining("no such file");
        assertThatThrownBy(() -> Config.readIfPresent(wide)).hasMessageContaining("not UTF-8");
    }

    @Test
    void hugeOrDeepTextIsRefused() {
        assertThatThrownBy(() -> Config.parse("big", "#".repeat(300_000))).hasMessageContaining("larger than 256 KiB");
        assertThatThrownBy(() -> Config.parse("deep", "a = " + "[".repeat(100_000)))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void theLastLineBreakOfAFileIsNoLineOfItsOwn() {
        assertThat(Config.parse("full", "[limits]\r\n" + "# A comment\r\n".repeat(300)))
                .isEqualTo(Config.DEFAULTS);
    }

    @Test
    void aRunOfLinesThatWouldTakeTheParserMinutesIsRefusedAndAComplaintStaysShort() {
        assertThat(Config.parse("long", "# A comment\n\n".repeat(150) + CLEAN)).isEqualTo(Config.parse("clean", CLEAN));
        assertThatThrownBy(() -> Config.parse("idle", "# A comment\r\n\r\n".repeat(2000)))
                .hasMessageContainingAll("line 301", "300 blank lines");
        assertThatThrownBy(() -> Config.parse("junk", "[#]\"".repeat(10_000)))
                .message()
                .hasSizeLessThan(400);
    }
}
