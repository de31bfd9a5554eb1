package dev.reins.app.console;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.console.testing.Shop;
import dev.reins.app.range.RunningRange;
import dev.reins.app.testing.Folders;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.session.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.image.ImageView;

/**
 * Takes the pictures that the docs show, of the real console on the real engine: {@code ./reins screenshots}. With
 * {@code --all FOLDER} it takes every screen and dialog in both themes, at the smallest size and a large one.
 */
public final class Screenshots {
    private final RunningConsole console;
    private final Album album;

    private Screenshots(Album album) {
        this.album = album;
        console = album.console();
    }

    public static void main(String[] args) throws IOException {
        boolean all = List.of(args).contains("--all");
        Path folder = Files.createDirectories(Path.of(args[args.length - 1]));
        Path home = Files.createTempDirectory("reins-screenshots");
        int status = 1;
        try (RunningConsole console = RunningConsole.in(home, "[permissions]\nobserve = \"allow\"\n")) {
            new Screenshots(new Album(console, folder, all)).tour();
            status = 0;
        } catch (RuntimeException | AssertionError failure) {
            System.getLogger("screenshots").log(System.Logger.Level.ERROR, "The tour failed", failure);
        }
        Folders.delete(home);
        System.exit(status);
    }

    private void tour() {
        // On a busy machine a large picture can hold up the engine, which shares this process.
        FxDisplay.run(() -> console.context()
                .pulse()
                .watch(snapshot -> snapshot.session().reason() == Reason.STALL, stalled -> {
                    if (stalled) {
                        console.context().invoker().invoke(Call.of("session", "resume"));
                    }
                }));
        start();
        console.playingRange();
        album.take("no-agent");
        WireClient agent = console.agent("claude");
        play(agent);
        gate(agent);
        if (album.all()) {
            new WholeTour(console, album).run();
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
        album.take("start");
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
        album.take("permission");
        console.click("Allow for this session");
        console.await(
                "the prompt has gone", () -> console.lookUp(".prompt-card").isEmpty());

        album.prepare("live");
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
        album.take("live");
        agent.run("input", "release_all", Map.of());
    }

    private void gate(WireClient agent) {
        Shop.askToClick(agent, Shop.open(console, agent, "visit the shop"), "visit the shop");
        console.find("Approve");
        album.take("gate");
        console.click("Reject");
    }
}
