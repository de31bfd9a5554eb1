package dev.reins.app.console.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.CommandWords;
import dev.reins.app.store.config.ProfileReader;
import dev.reins.engine.settings.Profile;
import org.junit.jupiter.api.Test;

class DraftTest {
    private static final Entry COMMAND = Entry.of("", "command", Entry.Kind.COMMAND, "");
    private static final Entry FORWARD = Entry.of("", "move.forward", Entry.Kind.TEXT, "");
    private static final Entry DENIED = Entry.of("", "denied_keys", Entry.Kind.KEYS, "");

    private final Draft draft = new Draft(text -> ProfileReader.parse("game", text));

    @Test
    void aFieldChangesItsOwnValueAndKeepsCommentsAndSpelling() {
        draft.load("# Mine\r\n[Move]\r\nForward = \"KeyZ\" # French\r\n");
        assertThat(draft.read(FORWARD)).isEqualTo("KeyZ");
        assertThat(draft.changed().get()).isFalse();

        draft.write(FORWARD, "ArrowUp");
        draft.write(DENIED, "KeyQ, 'page down'");
        draft.write(COMMAND, "\"C:\\My Games\\doom.exe\" '' it\"'\"s");

        Profile profile = ProfileReader.parse("game", draft.text().get());
        assertThat(draft.text().get()).contains("# Mine", "Forward = \"ArrowUp\" # French");
        assertThat(profile.deniedKeys()).hasSize(2);
        assertThat(profile.command()).containsExactly("C:\\My Games\\doom.exe", "", "it's");
        assertThat(CommandWords.of(draft.read(COMMAND))).isEqualTo(profile.command());
    }

    @Test
    void aWrongValueNamesItsLineAndAnEmptyFieldTakesItOut() {
        draft.load("command = [\"doom\"]\n[move]\nforward = \"KeyW\"\n");

        draft.write(FORWARD, "Sideways");
        assertThat(draft.problem().get().orElseThrow().line()).isEqualTo(3);

        draft.write(FORWARD, "");
        assertThat(draft.problem().get()).isEmpty();
        assertThat(draft.text().get()).doesNotContain("move");
    }

    @Test
    void anOpenQuoteIsAProblemAndChangesNothing() {
        draft.write(COMMAND, "doom 'one");

        assertThat(draft.problem().get().orElseThrow().message()).contains("never closed");
        assertThat(draft.text().get()).isEmpty();
    }

    @Test
    void aFieldThatCouldNotBeWrittenStaysAProblemWhileOthersAreEdited() {
        draft.write(DENIED, "KeyQ 'page down");
        draft.write(COMMAND, "doom");
        assertThat(draft.problem().get().orElseThrow().message()).contains("never closed");

        draft.write(DENIED, "'page down', KeyQ");
        assertThat(draft.problem().get()).isEmpty();
        assertThat(draft.read(DENIED)).isEqualTo("\"page down\" KeyQ");
    }

    @Test
    void editingTheTextTakesThePlaceOfWhatCouldNotBeWritten() {
        draft.write(COMMAND, "doom 'one");
        draft.text().set("command = [\"quake\"]\n");

        assertThat(draft.problem().get()).isEmpty();
    }

    @Test
    void editsSurviveAChangeOnDiskAndKnowOfIt() {
        draft.load("command = [\"doom\"]\n");
        draft.write(COMMAND, "quake");

        draft.load("command = [\"hexen\"]\n");

        assertThat(draft.read(COMMAND)).isEqualTo("quake");
        assertThat(draft.isBasedOn("command = [\"hexen\"]\n")).isFalse();
    }
}
