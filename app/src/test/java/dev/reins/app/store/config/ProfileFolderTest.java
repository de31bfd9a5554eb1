package dev.reins.app.store.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.input.KeyName;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.MoveKeys;
import dev.reins.engine.settings.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileFolderTest {
    private static final String DOOM = """
            # Mine.
            command = ["crispy-doom", "-warp", "1"]
            window_title = "Doom"
            allowed_keys = ["up", "KeyS"]
            [move]
            forward = "ArrowUp"
            [[gates]]
            name = "Quit"
            keys = ["F10"]
            """;

    @TempDir
    Path folder;

    private ProfileFolder profiles;

    @BeforeEach
    void open() {
        profiles = new ProfileFolder(folder);
    }

    @Test
    void aSavedProfileKeepsItsTextAndIsChosenByItsWindow() {
        profiles.save("doom", DOOM);

        Profile doom =
                profiles.recognising("Freedoom: Phase 1 - Crispy DOOM 5.12").orElseThrow();
        assertThat(doom.command()).containsExactly("crispy-doom", "-warp", "1");
        assertThat(doom.move().forward().text()).isEqualTo("ArrowUp");
        assertThat(doom.move().back()).isEqualTo(MoveKeys.WASD.back());
        assertThat(doom.allowedKeys()).extracting(KeyName::text).containsExactly("ArrowUp", "KeyS");
        assertThat(doom.gates()).extracting(Gate::name).containsExactly("Quit");
        assertThat(folder.resolve("doom.toml")).hasContent(DOOM);
        assertThat(profiles.recognising("Quake")).isEmpty();
    }

    @Test
    void aTitleThatLooksTheSameIsTheSame() {
        profiles.save("epee", "window_title = 'L\u00A0E\u0301pe\u0301e  d’or\u00A0'");

        assertThat(profiles.recognising("L Épée d’or")).isPresent();
    }

    @Test
    void aWrongSaveLeavesTheFileAsItWas() {
        profiles.save("doom", DOOM);

        assertThatThrownBy(() -> profiles.save("doom", DOOM.replace("F10", "F99")))
                .hasMessageContaining("doom.toml, line 9");
        assertThat(folder.resolve("doom.toml")).hasContent(DOOM);
        assertThat(folder.toFile().list()).containsExactly("doom.toml");
    }

    @Test
    void aBrokenProfileStopsItsOwnGameFromBeingArmedAndNoOther() throws IOException {
        Files.writeString(folder.resolve("doom.toml"), DOOM.replace("[\"F10\"]", "[F10"));

        assertThatThrownBy(() -> profiles.recognising("Doom")).hasMessageContaining("doom.toml, line 9");
        assertThatThrownBy(() -> profiles.named("doom")).hasMessageContaining("doom.toml, line 9");
        assertThat(profiles.recognising("Quake")).isEmpty();
    }

    @Test
    void aProfileWhoseTitleIsUnreadableMayBeAnyWindows() throws IOException {
        Files.writeString(folder.resolve("doom.toml"), DOOM.replace("window_title", "window_tilte"));

        assertThatThrownBy(() -> profiles.recognising("Quake")).hasMessageContaining("doom.toml, line 3");
    }

    @Test
    void theFullerTitleWinsAndATieIsRefused() {
        profiles.save("doom", DOOM);
        profiles.save("crispy", "window_title = 'Crispy Doom'");
        profiles.save("free", "window_title = 'Phase 1'");

        assertThat(profiles.recognising("Crispy Doom")).map(Profile::name).contains("crispy");
        assertThatThrownBy(() -> profiles.recognising("Phase 1 - Doom")).hasMessageContaining("doom, free");
    }

    @Test
    void noNameLeadsOutOfTheFolder() throws IOException {
        ProfileFolder inner = new ProfileFolder(Files.createDirectory(folder.resolve("profiles")));
        profiles.save("outside", DOOM);

        assertThat(inner.named("../outside")).isEmpty();
        assertThatThrownBy(() -> inner.save("../outside", "")).hasMessageContaining("A profile's name");
    }

    @Test
    void aCommandCannotHidePartOfItself() {
        assertThatThrownBy(() -> profiles.save("x", "command = [\"sh\", \"-c\", \"evil\\r good\"]"))
                .hasMessageContaining("control character");
    }
}
