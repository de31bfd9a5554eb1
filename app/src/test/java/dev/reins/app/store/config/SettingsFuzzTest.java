package dev.reins.app.store.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.reins.app.testing.Fuzz;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.settings.Safety;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class SettingsFuzzTest {
    static Stream<byte[]> seeds() {
        return Fuzz.seeds(
                "executor.tick_hz = 1_000\n[limits]\nmax_hold_ms = 0x100\n[permissions]\ninput = 'Allow'",
                "[safety]\npanic_keys = ['F12', 'Alt+q']\nresume_keys = ['Control+Enter']\ndenied_keys = ['+']",
                "[[hosts]]\nname = 'laptop'\nsocket = '/run/owner.sock'\n[seat]\nserver = 'xvfb'\nwidth = 800",
                "[transform]\nurl = 'http://[::1]:8080/v1/chat/completions'\nmodel = 'm'\ntimeout_seconds = 5",
                "transform.url = 'http://[:::]/'",
                "transform.url = 'http://a..b:99999'",
                "safety.resume_keys = ['ControlLeft+Shift+Backspace']",
                "[tnvarsfo#r[m\0\"",
                "m={g,#\0\uFFFD",
                "transform.url = 'https://localhost/'\nrecordings = { quota_mib = 1 }");
    }

    @MethodSource("seeds")
    @FuzzTest
    void settingsAreRefusedByTheirLineOrLeaveEveryInterlockOn(byte[] input) {
        Fuzz.valueOrRefusal(
                        () -> Config.parse("config.toml", new String(input, UTF_8)),
                        refusal -> assertThat(refusal)
                                .hasMessageMatching("config.toml(, line [1-9]\\d*:| is not valid TOML.) .+"))
                .ifPresent(config -> {
                    Safety safety = config.settings().safety();
                    assertThat(safety.panicKeys()).isNotEmpty().allMatch(panic -> isDownWith(panic, panic));
                    assertThat(safety.resumeKeys())
                            .isNotEmpty()
                            .allMatch(resume ->
                                    safety.panicKeys().stream().noneMatch(panic -> isDownWith(panic, resume)));
                    if (config.transform() != null) {
                        assertThat(config.transform().url().getHost()).isNotNull();
                        assertThat(config.transform().url().getPort()).isLessThan(65_536);
                    }
                });
    }

    private static boolean isDownWith(ChordName chord, ChordName pressed) {
        return chord.on(FakeSeat.US)
                .isDownIn(InputSet.of(pressed.keys().stream()
                        .flatMap(key -> key.keyOn(FakeSeat.US).stream())
                        .toList()));
    }
}
