package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.engine.testing.Eventually;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What must hold after any fault. It asks the displays, the kernel, the files and a connection that is no agent's. */
final class Judge {
    static final String PAGE = "Judge";

    private final Stage stage;
    private final Duration patience;
    private String lastLine;

    /** {@code patience} must be far less than the agents' long holds, or those would end by themselves. */
    Judge(Stage stage, Duration patience) {
        this.stage = stage;
        this.patience = patience;
    }

    /** Before a fault: stores something that must outlast it. */
    void note(String line) {
        if (stage.owner("notes", "list").get("pages").isEmpty()) {
            stage.owner("notes", "create", "title", PAGE);
            stage.owner("notes", "create", "title", "Agents");
        }
        stage.owner("notes", "append", "page", PAGE, "text", line);
        lastLine = line;
    }

    void all() {
        nothingIsHeld();
        eachJobHasEnded();
        noProcessIsLeft();
        storedDataOpens();
        assertNothingUnforeseenIn(stage.core().log());
        // Again, since the agents have been trying to press all this while.
        nothingIsHeld();
        noPressWentAstray();
    }

    void nothingIsHeld() {
        within(() -> stage.bystanders()
                .forEach(
                        display -> assertThat(display.down()).as("what is held").isEmpty()));
    }

    void nothingIsLeftOf(int agent) {
        within(() ->
                assertThat(stage.seat().down()).as("what is held").doesNotContainAnyElementsOf(Agents.inputsOf(agent)));
        within(() -> assertThat(jobs()).as("the jobs under way").noneMatch(job -> job.contains(Agents.nameOf(agent))));
    }

    void noPressWentAstray() {
        stage.bystanders().forEach(Bystander::assertNoStrayPress);
    }

    /** Those of a core that has ended went with their connections. */
    void eachJobHasEnded() {
        if (stage.coreRuns()) {
            List<String> caught = jobs();
            within(() -> assertThat(jobs()).as("the jobs under way").noneMatch(caught::contains));
        }
    }

    void storedDataOpens() {
        storedData().assertOpens(lastLine);
    }

    /** A core has its guardian, and a private seat is a sweeper, a display and a game. */
    void noProcessIsLeft() {
        List<String> expected = new ArrayList<>(stage.coreRuns() ? List.of("java", "java") : List.of());
        expected.addAll(stage.hasPrivateGame() ? List.of("sh", "Xvfb", "xev") : List.of());
        within(() -> assertThat(stage.processes().names())
                .as("Reins's processes")
                .containsExactlyInAnyOrderElementsOf(expected));
        within(() -> assertThat(
                        stage.core().instance().runtimeDirectory().toFile().list((_, name) -> name.startsWith("seat-")))
                .as("private seats' folders")
                .hasSize(stage.hasPrivateGame() ? 1 : 0));
    }

    static void assertNothingUnforeseenIn(String log) {
        assertThat(log.lines().filter(line -> line.matches(".*(internal_error|Exception in thread|SEVERE).*")))
                .as("what Reins logged as its own fault")
                .isEmpty();
    }

    StoredData storedData() {
        return new StoredData(stage.core().instance().dataDirectory());
    }

    private List<String> jobs() {
        return stage.owner("session", "jobs")
                .get("jobs")
                .valueStream()
                .map(job -> "%s of %s, %s".formatted(job.get("invocation_id"), job.get("agent"), job.get("id")))
                .toList();
    }

    private void within(Runnable assertions) {
        Eventually.passesWithin(patience, assertions);
    }
}
