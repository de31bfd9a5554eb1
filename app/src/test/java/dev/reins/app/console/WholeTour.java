package dev.reins.app.console;

import dev.reins.app.console.connect.ConnectCard;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.KeyCode;

/** Every screen and dialog that the docs do not show, from a session in which an agent has played. */
record WholeTour(RunningConsole console, Album album) {
    void run() {
        forms();
        dialogs();
        timeline();
        shortcuts();
        review();
        games();
        members();
        wizard();
        stops();
    }

    private void forms() {
        console.openAction("hold a key", "Hold a key");
        console.write("#field-key", "KeyW");
        console.write("#field-duration_ms", "ten");
        album.take("form-invalid");
        console.write("#field-duration_ms", "100");
        console.click(".invoke");
        console.find("Succeeded");
        album.take("form-receipt");
        console.openAction("drag", "Drag");
        album.take("form-points");
        console.type(KeyCode.ESCAPE);
    }

    private void dialogs() {
        console.robot().push(KeyCode.CONTROL, KeyCode.K);
        album.takeDialog("palette");
        console.type(KeyCode.F1);
        album.takeDialog("keys");
        FxDisplay.run(() -> ConnectCard.showDialog(console.context()));
        album.takeDialog("connect");
        console.askToClose();
        album.takeDialog("close");
        console.click("Regions");
        console.click("Draw a gated region");
        console.robot().moveTo(console.find("#live-picture")).drag().dropBy(60, 40);
        album.takeDialog("gate-name");
    }

    private void timeline() {
        console.clickNamed("The timeline's keys");
        album.takeDialog("timeline-keys");
        console.click("Table");
        console.click("hold_key");
        album.take("table");
        console.click("Table");
        console.click("#timeline-chart");
        console.type(KeyCode.ESCAPE, KeyCode.F, KeyCode.CLOSE_BRACKET, KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN);
        album.take("details");
    }

    private void shortcuts() {
        console.click("Shortcuts");
        console.click("Review and save");
        console.find("Grant and save");
        album.take("shortcut-grant");
        console.click("Grant and save");
        console.find("Saved");
        album.take("shortcuts");
        console.click("Run");
        album.takeDialog("shortcut-run");
    }

    private void review() {
        console.click("Review");
        console.click("#review-next");
        album.take("review");
        console.click("Export");
        album.takeDialog("export");
    }

    private void games() {
        console.click("Games");
        console.find("No profiles yet");
        album.take("games-empty");
        console.click("Import…");
        console.write("#import-file", sharedProfile().toString());
        console.click(".review-import");
        console.find(".import-command");
        album.take("import");
        console.click("Install");
        console.write("#move-forward", "Sideways");
        album.take("profile");
        console.click(".games-foot .game-row");
        console.find("#limits-max_hold_ms");
        album.take("settings");
    }

    private Path sharedProfile() {
        try {
            return Files.writeString(
                    console.host().setup().instance().runtimeDirectory().resolve("doom.toml"),
                    "command = [\"crispy-doom\", \"-iwad\", \"freedoom1.wad\"]\nwindow_title = \"Crispy Doom\"\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void members() {
        console.click("Members");
        console.write(".member-name", "scout");
        console.click("Invite");
        album.takeDialog("token");
        album.take("members");
        console.click("Live");
    }

    private void wizard() {
        console.click("Calibrate");
        album.take("wizard-prepare");
        console.click("Measure");
        // The shop is still open, so the picture does not follow the mouse.
        console.find("Try again");
        album.take("wizard-failed");
        console.agent("claude").run("input", "press_key", Map.of("key", "KeyB"));
        console.click("Try again");
        console.click("Measure");
        album.take("wizard-measure");
        Eventually.holds("it has measured", () -> console.host().aim().figures().isPresent());
        console.find("Measure again");
        album.take("wizard-result");
        console.click("Verify");
        album.take("wizard-verify");
        console.click("Save");
        console.find("Done");
        album.takeDialog("wizard-saved");
    }

    private void stops() {
        console.click("Pause");
        console.find("PAUSED");
        album.take("paused");
        console.click(".panic");
        console.find("HALTED");
        album.take("halted");
        console.click(".lock-button");
        console.click("Lock");
        console.find(".lock-card");
        album.take("locked");
    }
}
