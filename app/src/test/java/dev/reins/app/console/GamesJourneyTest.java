package dev.reins.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.CommandWords;
import dev.reins.app.console.core.Navigation;
import dev.reins.app.console.games.GamesPage;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.range.RunningRange;
import dev.reins.engine.session.State;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesJourneyTest {
    @TempDir
    Path home;

    private RunningConsole console;

    @BeforeEach
    void openTheGamesPage() {
        console = RunningConsole.in(home, "[limits]\nmax_hold_ms = 20000 # mine\n");
        FxDisplay.run(() -> console.context().navigation().page().set(GamesPage.TITLE));
    }

    @AfterEach
    void close() {
        console.close();
    }

    @Test
    void aNewProfileIsSavedLaunchedAndEnded() {
        console.click(".new-profile");
        fill("#profile-name", "range");
        fill(
                "#command",
                CommandWords.join(
                        RunningRange.command(home.resolve("range.json"), "--width", "640", "--height", "360")));
        FxDisplay.run(((Button) console.find("Add a gate"))::fire);
        fill("#move-forward", "Sideways");
        awaitVerdict("Line ");
        fill("#move-forward", "ArrowUp");
        console.click("Save and launch");

        console.awaitSession(State.ARMED);
        Profile armed = console.engine().hands().session().requireGame().profile();
        assertThat(armed.name()).isEqualTo("range");
        assertThat(armed.move().forward().text()).isEqualTo("ArrowUp");
        assertThat(armed.gates()).hasSize(1);

        console.await(
                "the live page shows",
                () -> console.context().navigation().page().get().equals(Navigation.LIVE));
        FxDisplay.run(() -> console.context().navigation().page().set(GamesPage.TITLE));
        console.click(".end-game");
        console.click("End the game");
        Eventually.holds(
                "the game is gone", () -> console.host().launcher().running().isEmpty());
    }

    @Test
    void anImportInstallsOnlyAfterItsCommandHasBeenShown() throws IOException {
        Path theirs = Files.writeString(
                home.resolve("doom.toml"),
                "# From a friend\ncommand = [\"crispy-doom\", \"-iwad\", \"freedoom1.wad\"]\nwindow_title = \"Crispy Doom\"\n");
        Path installed = console.host().setup().instance().profilesDirectory().resolve("doom.toml");
        console.click("Import…");
        fill("#import-file", theirs.toString());
        console.click(".review-import");

        assertThat(((TextInputControl) console.find(".import-command")).getText())
                .isEqualTo("crispy-doom -iwad freedoom1.wad");
        assertThat(installed).doesNotExist();
        console.click("Install");

        console.find("Launch");
        assertThat(installed).hasSameTextualContentAs(theirs);
    }

    @Test
    void aWrongSettingNamesItsLineAndARightOneKeepsTheComments() {
        console.click(".games-foot .game-row");
        console.await(
                "the file is read",
                () -> console.lookUp("#limits-max_hold_ms")
                        .filter(field -> ((TextInputControl) field).getText().equals("20000"))
                        .isPresent());
        fill("#limits-max_hold_ms", "5");
        awaitVerdict("Line 2: limits.max_hold_ms must be a whole number from 100 to 600000");
        assertThat(FxDisplay.read(() -> console.lookUp("Save").orElseThrow().isDisabled()))
                .isTrue();

        fill("#limits-max_hold_ms", "5000");
        console.click("Save");

        awaitVerdict("Restart Reins");
        assertThat(console.host().setup().instance().configFile()).content().contains("max_hold_ms = 5000 # mine");
    }

    @Test
    void closingAsksOnceBeforeItDropsAnEdit() {
        console.click(".new-profile");
        fill("#command", "doom");

        console.askToClose();
        console.askToClose();
        console.find("The Games page has changes that you have not saved.");
        console.click("Cancel");
        console.await("no dialog is left", () -> console.lookUp(".scrim").isEmpty());
        TextInputControl command = (TextInputControl) console.find("#command");
        console.await("the edit is kept", () -> command.getText().equals("doom"));

        console.askToClose();
        console.click("Drop them and close");
        console.awaitClosed();
    }

    private void fill(String query, String text) {
        TextInputControl field = (TextInputControl) console.find(query);
        FxDisplay.run(() -> field.setText(text));
    }

    private void awaitVerdict(String part) {
        console.await(
                "the verdict has " + part,
                () -> console.lookUp(".verdict-text")
                        .filter(label -> ((Labeled) label).getText().contains(part))
                        .isPresent());
    }
}
