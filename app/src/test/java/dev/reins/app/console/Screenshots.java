package dev.reins.app.console;

import dev.reins.app.console.connect.ConnectCard;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.range.RunningRange;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;

/**
 * Takes the pictures that the docs show, of the real console on the real engine: {@code ./reins screenshots}. With
 * {@code --all FOLDER} it takes the frame's screens and dialogs in both themes, at the smallest size and a large one.
 */
public final class Screenshots {
    private static final Map<String, Look> IN_THE_DOCS = Map.of(
            "live", new Look(true, 1440, 900), "start", new Look(false, 1280, 720), "gate", new Look(true, 1280, 720));
    private static final List<Look> EVERY_LOOK = List.of(
            new Look(false, 1920, 1080),
            new Look(true, 1920, 1080),
            new Look(false, 1280, 680),
            new Look(true, 1280, 680));

    private final RunningConsole console;
    private final Path folder;
    private final boolean all;

    private record Look(boolean dark, int width, int height) {}

    private Screenshots(RunningConsole console, Path folder, boolean all) {
        this.console = console;
        this.folder = folder;
        this.all = all;
    }

    public static void main(String[] args) throws IOException {
        boolean all = List.of(args).contains("--all");
        Path folder = Files.createDirectories(Path.of(args[args.length - 1]));
        Path home = Files.createTempDirectory("reins-screenshots");
        int status = 1;
        try (RunningConsole console = RunningConsole.in(home, "[permissions]\nobserve = \"allow\"\n")) {
            new Screenshots(console, folder, all).tour();
            status = 0;
        } catch (RuntimeException | AssertionError failure) {
            System.getLogger("screenshots").log(System.Logger.Level.ERROR, "The tour failed", failure);
        }
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
        System.exit(status);
    }

    private void tour() {
        start();
        console.playingRange();
        take("no-agent");
        WireClient agent = console.agent("claude");
        play(agent);
        gate(agent);
        if (all) {
            dialogs();
            stops();
        }
    }

    private void start() {
        Path report = console.host().setup().instance().runtimeDirectory().resolve("on-the-desktop.json");
        Process range = FxDisplay.get()
                .launch(new ProcessBuilder(RunningRange.command(report, "--width", "640", "--height", "360")));
        console.await(
                "its thumbnail shows",
                () -> console.lookUp(".thumbnail .image-view")
                        .filter(view -> ((ImageView) view).getImage() != null)
                        .isPresent());
        take("start");
        range.destroyForcibly().onExit().join();
        FxDisplay.run(() -> Ui.raise(console.stage()));
    }

    private void play(WireClient agent) {
        agent.invoke(
                "input",
                "set_plan",
                Map.of(
                        "goal",
                        "Clear the range, then restock",
                        "subgoals",
                        List.of("find the targets", "close in", "visit the shop")),
                0);
        console.find(".prompt-card");
        console.find("Allow once");
        take("permission");
        console.click("Allow for this session");
        console.await(
                "the prompt has gone", () -> console.lookUp(".prompt-card").isEmpty());

        adopt(Objects.requireNonNull(IN_THE_DOCS.get("live")));
        for (int dx : new int[] {-260, 420, -300, 380, -140}) {
            agent.run("input", "look", Map.of("dx", dx, "dy", 0, "duration_ms", 900, "subgoal", "find the targets"));
            agent.run(
                    "input",
                    "hold_key",
                    Map.of("key", dx < 0 ? "KeyA" : "KeyD", "duration_ms", 450, "subgoal", "find the targets"));
        }
        agent.run("input", "move", Map.of("direction", "forward", "duration_ms", 500, "subgoal", "close in"));
        for (String key : List.of("ShiftLeft", "KeyE")) {
            agent.invoke("input", "hold_key", Map.of("key", key, "duration_ms", 30_000, "subgoal", "close in"), 0);
        }
        agent.run("input", "wait", Map.of("duration_ms", 2500, "subgoal", "close in"));
        take("live");
        agent.run("input", "release_all", Map.of());
    }

    private void gate(WireClient agent) {
        agent.run("input", "press_key", Map.of("key", "KeyB", "subgoal", "visit the shop"));
        Eventually.holds("the shop is open", () -> console.range().shopOpen());
        Rect buy = console.range().button("Buy");
        agent.run("screen", "observe", Map.of());
        agent.run(
                "screen",
                "set_marks",
                Map.of(
                        "marks",
                        List.of(Map.of(
                                "label",
                                "Buy",
                                "x",
                                buy.x(),
                                "y",
                                buy.y(),
                                "width",
                                buy.width(),
                                "height",
                                buy.height()))));
        agent.invoke(
                "input",
                "click",
                Map.of("x", buy.centre().x(), "y", buy.centre().y(), "subgoal", "visit the shop"),
                0);
        console.find("Approve");
        take("gate");
        console.click("Reject");
    }

    private void dialogs() {
        console.openAction("hold a key", "Hold a key");
        console.write("#field-key", "KeyW");
        console.write("#field-duration_ms", "ten");
        take("form-invalid");
        console.write("#field-duration_ms", "100");
        console.click(".invoke");
        console.find("Succeeded");
        take("form-receipt");
        console.openAction("drag", "Drag");
        take("form-points");
        console.type(KeyCode.ESCAPE);

        console.robot().push(KeyCode.CONTROL, KeyCode.K);
        takeDialog("palette");
        console.type(KeyCode.F1);
        takeDialog("keys");
        FxDisplay.run(() -> ConnectCard.showDialog(console.context()));
        takeDialog("connect");
        console.askToClose();
        takeDialog("close");

        console.click("Members");
        console.write(".member-name", "scout");
        console.click("Invite");
        console.find(".token");
        takeDialog("token");
        take("members");
        console.click("Live");
    }

    private void stops() {
        console.click("Pause");
        console.find("PAUSED");
        take("paused");
        console.click(".panic");
        console.find("HALTED");
        take("halted");
        console.click(".lock-button");
        console.click("Lock");
        console.find(".lock-card");
        take("locked");
    }

    private void takeDialog(String name) {
        console.find(".scrim");
        take(name);
        FxDisplay.run(console.context().dialogs()::closeAll);
    }

    private void take(String name) {
        for (Look look : all
                ? EVERY_LOOK
                : Optional.ofNullable(IN_THE_DOCS.get(name)).stream().toList()) {
            adopt(look);
            String suffix = all ? "-" + (look.dark() ? "dark" : "light") + "-" + look.width() : "";
            console.screenshot(
                    folder.resolve((name.equals("live") && !all ? "console" : "console-" + name) + suffix + ".png"));
        }
    }

    private void adopt(Look look) {
        FxDisplay.run(() -> console.context().theme().dark().set(look.dark()));
        console.resize(look.width(), look.height());
    }
}
