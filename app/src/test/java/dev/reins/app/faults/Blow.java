package dev.reins.app.faults;

import dev.reins.app.testing.Finished;
import dev.reins.app.testing.Kill;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.input.Key;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Person;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Deals one fault to a stage on which every agent holds a key. Where the fault is no reason for Reins to let go, a stop
 * follows while the fault stands, and must work all the same.
 */
final class Blow {
    private final Stage stage;
    private final Judge judge;
    private final RandomGenerator random;

    Blow(Stage stage, Judge judge, RandomGenerator random) {
        this.stage = stage;
        this.judge = judge;
        this.random = random;
    }

    void deal(Fault fault) throws Exception {
        // Lets the agents get into the middle of something.
        pause(0, 120);
        switch (fault) {
            case KILL_CORE -> stage.endCore(Kill.SIGKILL);
            case END_CORE -> stage.endCore(Kill.SIGTERM);
            case FREEZE_CORE -> whileFrozen(stage.core().pid(), judge::nothingIsHeld);
            case KILL_GUARDIAN -> Kill.SIGKILL.send(stage.core().guardianPid());
            case FREEZE_GUARDIAN -> Kill.SIGSTOP.send(stage.core().guardianPid());
            case KILL_BOTH -> killBoth();
            case KILL_AGENT -> killAgent(random.nextInt(Agents.COUNT));
            case FREEZE_AGENT -> whileFrozen(stage.agents().pid(random.nextInt(Agents.COUNT)), this::stopAWhileLater);
            case KILL_GAME -> stage.killGame();
            case FREEZE_GAME -> whileFrozen(stage.gamePid(), this::stopAWhileLater);
            case KILL_DISPLAY -> stage.killDisplay();
            case FREEZE_DISPLAY -> whileFrozen(stage.displayPid(), () -> pause(400, 500));
            case STUTTER -> stutter();
            case STEAL_FOCUS -> stealFocus();
            case STEAL_MID_REPEAT -> stealMidRepeat();
            case PLAY_PERSON -> playPerson();
            case FILL_DISK -> fillDisk();
        }
    }

    /** On the desktop nobody is left to release, until the supervisor panics or starts Reins again. */
    private void killBoth() throws Exception {
        long guardian = stage.core().guardianPid();
        freeze(guardian);
        stage.endCore(Kill.SIGKILL);
        Kill.SIGKILL.send(guardian);
        if (random.nextBoolean()) {
            Finished.run(stage.core().reins("panic"), "");
        } else {
            stage.startCore();
        }
    }

    private void killAgent(int agent) {
        stage.agents().kill(agent);
        judge.nothingIsLeftOf(agent);
        stop();
    }

    /** A freeze that may be too short to be taken for one. */
    private void stutter() {
        long[] victims = {stage.core().pid(), stage.core().guardianPid(), stage.displayPid()};
        whileFrozen(victims[random.nextInt(victims.length)], () -> pause(5, 250));
        stop();
    }

    private void stealFocus() {
        if (random.nextInt(4) == 0) {
            stage.seat().grabKeyboard();
        } else {
            stage.seat().takeFocus();
        }
    }

    /** Only the latest key repeats, and only after a while, so the agents must keep still for that long. */
    private void stealMidRepeat() {
        List<Long> agents =
                IntStream.range(0, Agents.COUNT).mapToObj(stage.agents()::pid).toList();
        agents.forEach(Blow::freeze);
        try (WireClient walker = WireClient.connect(stage.core().instance().agentSocket(), "walker")) {
            // What the agents began just before must have been pressed by then.
            pause(310, 320);
            walker.invoke("input", "hold_key", Map.of("key", "KeyR", "duration_ms", 30_000), 0);
            pause(720, 800);
            stealFocus();
            judge.nothingIsHeld();
        } finally {
            agents.forEach(Kill.SIGCONT::send);
        }
    }

    private void playPerson() {
        Person person = stage.seat().person(random.nextBoolean());
        switch (random.nextInt(3)) {
            case 0 -> person.tap(Bystander.PERSONS_KEY);
            case 1 -> person.moveBy(3, -2);
            default -> person.tap(Key.PAUSE);
        }
    }

    /** The disk stays full while it is judged, and now and then Reins is killed and started on it. */
    private void fillDisk() throws IOException {
        for (int topUps = 0; topUps < 8; topUps++) {
            stage.disk().fill();
            pause(40, 60);
        }
        if (random.nextInt(4) == 0) {
            stage.endCore(Kill.SIGKILL);
            stage.disk().fill();
            stage.startCore();
        } else {
            stop();
        }
    }

    private void stopAWhileLater() {
        pause(50, 200);
        stop();
        judge.nothingIsHeld();
    }

    private void stop() {
        switch (random.nextInt(4)) {
            case 0 -> stage.core().owner().run("session", "pause", Map.of());
            case 1 -> stage.core().owner().run("session", "panic", Map.of());
            case 2 -> stage.core().owner().run("session", "disarm", Map.of());
            default -> stage.desk().person(false).tap(Key.PAUSE);
        }
    }

    private void pause(int leastMillis, int mostMillis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(leastMillis, mostMillis)));
    }

    private static void whileFrozen(long pid, Runnable meanwhile) {
        freeze(pid);
        try {
            meanwhile.run();
        } finally {
            Kill.SIGCONT.send(pid);
        }
    }

    private static void freeze(long pid) {
        Kill.SIGSTOP.send(pid);
        Eventually.holds(pid + " is frozen", () -> Kill.isStopped(pid));
    }
}
