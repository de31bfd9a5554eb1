package dev.reins.app.store.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.reins.app.testing.Fuzz;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Profile;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;

class ProfileFuzzTest {
    static Stream<byte[]> seeds() {
        return Fuzz.seeds(
                """
command = ["doom", '-iwad', "C:\\\\wad"] # A comment
window_title = "Doom \\u00e9"
denied_keys = ["Control+q"]
allowed_keys = ["w", "Shift"]

[move]
forward = "ArrowUp"

[[gates]]
name = "Shop"
keys = ["g"]
labels = ["sell"]
region = [0.5, 0, 5e-1, 1]
""",
                "\uFEFFGATES = [{ name = '''a\nb''', labels = ['$'] }]\r\nmove.'left' = \"\"\"a\"\"\"",
                "window_title = 2027-01-02T03:04:05Z",
                "command = [[0x1f, 1_0, inf], { a.b = 07:30:00 }]",
                "[gates\nname = ",
                "m={g,#\0\uFFFD");
    }

    @MethodSource("seeds")
    @FuzzTest
    void aProfileIsRefusedByItsLineOrReadsBackTheSame(byte[] input) {
        String text = new String(input, UTF_8);
        Optional<Profile> read = Fuzz.valueOrRefusal(
                () -> ProfileReader.parse("game", text),
                refusal ->
                        assertThat(refusal).hasMessageMatching("game.toml(, line [1-9]\\d*:| is not valid TOML.) .+"));

        read.ifPresent(profile ->
                assertThat(ProfileReader.parse("game", spelt(profile))).isEqualTo(profile));
        Optional<String> title = new Source("game", text).salvage(ProfileReader.WINDOW_TITLE);
        read.ifPresent(
                profile -> assertThat(title.map(String::strip).orElse(null)).isEqualTo(profile.windowTitle()));
    }

    private static String spelt(Profile profile) {
        MutableTomlTable file = MutableTomlTable.create()
                .set("command", array(profile.command().stream()))
                .set("denied_keys", array(profile.deniedKeys().stream().map(ChordName::text)))
                .set("move.forward", profile.move().forward().text())
                .set("move.back", profile.move().back().text())
                .set("move.left", profile.move().left().text())
                .set("move.right", profile.move().right().text())
                .set("gates", array(profile.gates().stream().map(ProfileFuzzTest::spelt)));
        Optional.ofNullable(profile.windowTitle()).ifPresent(title -> file.set("window_title", title));
        Optional.ofNullable(profile.allowedKeys())
                .ifPresent(keys -> file.set("allowed_keys", array(keys.stream().map(KeyName::text))));
        return file.toToml();
    }

    private static MutableTomlTable spelt(Gate gate) {
        MutableTomlTable table = MutableTomlTable.create()
                .set("name", gate.name())
                .set("keys", array(gate.keys().stream().map(ChordName::text)))
                .set("labels", array(gate.labels().stream()));
        Region region = gate.region();
        return region == null
                ? table
                : table.set("region", MutableTomlArray.of(region.x(), region.y(), region.width(), region.height()));
    }

    private static MutableTomlArray array(Stream<?> values) {
        return MutableTomlArray.of(values.toArray());
    }
}
