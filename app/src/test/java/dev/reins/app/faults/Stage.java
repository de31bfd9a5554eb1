package dev.reins.app.faults;

import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.games.SeatKind;
import dev.reins.app.testing.Kill;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.engine.action.Interruption;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A desktop, a core, a game and agents. Whatever a fault has broken, it puts back as a supervisor would. */
final class Stage implements AutoCloseable {
    /** A window that takes input and costs nothing. */
    static final List<String> LIGHT_GAME =
            List.of("sh", "-c", "exec xev -name Game -geometry 640x480 -event keyboard -event button >/dev/null");

    private static final String SETTINGS = RunningCore.TRUSTING + """
            [seat]
            width = 1280
            height = 800
            """;

    private final Path home;
    private final List<String> gameCommand;
    private final Tally tally;
    private final Agents agents;
    private TestDisplay desktop;
    private Bystander onDesktop;
    private Bystander onPrivateSeat;
    private RunningCore core;
    private boolean coreRuns;
    private Game game;

    private record Game(SeatKind seat, long window, long pid) {}

    Stage(Path home, long seed, List<String> gameCommand, Tally tally) {
        this.home = home;
        this.gameCommand = gameCommand;
        this.tally = tally;
        agents = new Agents(home.resolve("run/reins/agent.sock"), seed);
    }

    /** Returns once the game is armed on that seat, and each agent has its key down. */
    void play(SeatKind seat) throws IOException {
        if (desktop == null) {
            openDesktop();
        }
        if (!coreRuns) {
            startCore();
        }
        agents.startMissing();
        if (disk().free()) {
            // A recording that has stopped stays so until the next session.
            owner("session", "disarm");
        }
        if (game != null && game.seat() != seat) {
            endGame();
        }
        if (game == null) {
            game = seat == SeatKind.DESKTOP ? startOnDesktop() : launchOnPrivateSeat();
        }
        seat().ungrab();
        Eventually.passes(() -> {
            if (!core.session().equals("armed")) {
                arm();
            }
            assertThat(seat().down()).as("what the agents hold").containsAll(Agents.keptDown());
        });
    }

    void startCore() {
        closeCore();
        core = RunningCore.on(desktop, home, SETTINGS);
        coreRuns = true;
    }

    void endCore(Kill signal) {
        signal.send(core.pid());
        Eventually.holds(
                "the core has ended", () -> ProcessHandle.of(core.pid()).isEmpty());
        coreRuns = false;
        if (game.seat() == SeatKind.PRIVATE) {
            game = null;
        }
    }

    void killGame() {
        Kill.SIGKILL.send(game.pid());
        seat().timeTheFocusLeaving(game.window());
        game = null;
    }

    void killDisplay() {
        long server = displayPid();
        // What the display has seen goes with it.
        seat().assertNoStrayPress();
        Kill.SIGKILL.send(server);
        Eventually.holds("the display has ended", () -> !Kill.isRunning(server));
        if (game.seat() == SeatKind.DESKTOP) {
            closeDesktop();
        }
        game = null;
    }

    RunningCore core() {
        return core;
    }

    boolean coreRuns() {
        return coreRuns;
    }

    boolean hasPrivateGame() {
        return game != null && game.seat() == SeatKind.PRIVATE;
    }

    Agents agents() {
        return agents;
    }

    Disk disk() {
        return new Disk(home.resolve("dat"));
    }

    Processes processes() {
        return new Processes(home);
    }

    /** On the supervisor's display. */
    Bystander desk() {
        return onDesktop;
    }

    /** On the game's display. */
    Bystander seat() {
        return hasPrivateGame() ? onPrivateSeat : onDesktop;
    }

    /** On each display that should still be there. */
    List<Bystander> bystanders() {
        return Stream.of(onDesktop, hasPrivateGame() ? onPrivateSeat : null)
                .filter(Objects::nonNull)
                .toList();
    }

    long gameWindow() {
        return game.window();
    }

    long gamePid() {
        return game.pid();
    }

    long displayPid() {
        return hasPrivateGame() ? processes().named("Xvfb") : desktop.pid();
    }

    JsonNode owner(String provider, String id, Object... arguments) {
        return core.owner().run(provider, id, args(arguments));
    }

    @Override
    public void close() {
        agents.close();
        closeCore();
        closeDesktop();
        Optional.ofNullable(onPrivateSeat).ifPresent(Bystander::close);
    }

    /** A core never opens its desktop a second time, so a new one needs a new core. */
    private void openDesktop() {
        closeCore();
        desktop = TestDisplay.start();
        onDesktop = new Bystander(desktop.address(), tally);
    }

    private void arm() {
        try {
            if (core.session().equals("idle") || core.session().endsWith("target_gone")) {
                owner("session", "arm", "window", game.window());
            } else {
                owner("session", "resume");
            }
        } catch (Interruption calledOff) {
            // By a halt that the last fault was still bringing about.
            throw new AssertionError(calledOff);
        }
    }

    private Game startOnDesktop() {
        Process process = desktop.launch(new ProcessBuilder(gameCommand));
        Supplier<JsonNode> window =
                () -> core.owner().call(Requests.op("windows")).at("/windows/0/window");
        Eventually.holds("the game shows", () -> window.get().isNumber());
        return new Game(SeatKind.DESKTOP, window.get().asLong(), process.pid());
    }

    /** Meanwhile the supervisor works in another window of the desktop. */
    private Game launchOnPrivateSeat() throws IOException {
        owner("session", "disarm");
        onDesktop.takeFocus();
        owner("launches", "run", "command", gameCommand);
        Optional.ofNullable(onPrivateSeat).ifPresent(Bystander::close);
        onPrivateSeat = new Bystander(core.seatAddress(), tally);
        JsonNode adopted = core.owner().state().at("/chrome/native_window_provenance/0");
        return new Game(
                SeatKind.PRIVATE,
                adopted.get("window").asLong(),
                adopted.get("pid").asLong());
    }

    private void endGame() {
        if (hasPrivateGame()) {
            owner("launches", "end", "confirm", true);
        } else {
            owner("session", "disarm");
            ProcessHandle.of(game.pid()).ifPresent(ProcessHandle::destroy);
        }
        game = null;
    }

    private void closeCore() {
        Optional.ofNullable(core).ifPresent(RunningCore::close);
        core = null;
        coreRuns = false;
    }

    private void closeDesktop() {
        Optional.ofNullable(onDesktop).ifPresent(Bystander::close);
        Optional.ofNullable(desktop).ifPresent(TestDisplay::close);
        onDesktop = null;
        desktop = null;
    }
}
