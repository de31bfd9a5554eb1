package dev.reins.app.wire;

import static dev.reins.app.testing.Desk.args;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.testing.Supervisor;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Update;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Gates on KeyG, on walking back, and on the window's right half, through the sockets of a real engine. */
class GatesTest {
    private static final String GATES = """

            [[gates]]
            name = "Drop"
            keys = ["KeyG", "KeyS"]

            [[gates]]
            name = "Shop"
            region = [0.5, 0, 0.5, 1]
            """;

    private static TestDisplay display;
    private static Witness witness;
    private static RunningCore core;
    private static Supervisor supervisor;

    private final WireClient agent = core.agent("shopper");

    @BeforeAll
    static void start(@TempDir Path home) {
        display = TestDisplay.start();
        witness = new Witness(display);
        long game = witness.openWindow("Game", new Rect(100, 50, 400, 300));
        core = RunningCore.on(display, home, RunningCore.TRUSTING + GATES);
        supervisor = new Supervisor(core.owner());
        core.arm(game);
    }

    @AfterAll
    static void stop() {
        core.close();
        witness.close();
        display.close();
    }

    @BeforeEach
    void forget() {
        core.awaitSession("armed");
        witness.forget();
    }

    @AfterEach
    void leave() {
        agent.close();
        witness.awaitDown();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            press_key     | {"key":"KeyG"}
            hold_key      | {"key":"g","duration_ms":50}
            key_chord     | {"keys":["shift","keyg"]}
            type_text     | {"text":"G"}
            move          | {"direction":"back_left","duration_ms":50}
            sequence      | {"steps":[{"at_ms":0,"id":"press_key","args":{"key":"KeyG"}}]}
            click         | {"x":210,"y":20}
            double_click  | {"x":"210","y":"20"}
            press_pointer | {"x":210,"y":20,"button":"right"}
            drag          | {"from_x":210,"from_y":20,"to_x":190,"to_y":20}
            drag          | {"from_x":190,"from_y":20,"to_x":210,"to_y":20}
            """)
    void noSpellingGetsRoundAGate(String action, String args) {
        assertRejected(begin(action, Json.MAPPER.readTree(args)));
    }

    @Test
    void clickWithNoTargetIsJudgedWhereThePointerIs() {
        agent.run("input", "move_pointer", args("x", 210, "y", 20));

        assertRejected(begin("click", args()));
    }

    @Test
    void pressAndThenAMoveNeverComesUpInsideAGate() {
        agent.run("input", "press_pointer", args("x", 190, "y", 20));

        assertRejected(begin("move_pointer", args("x", 210, "y", 20)));
    }

    @Test
    void approvalCoversThatOneAction() {
        long job = begin("press_key", args("key", "KeyG"));
        supervisor.answer("approve");
        assertThat(endOf(job)).isInstanceOf(Update.Succeeded.class);
        assertThat(witness.events(Seen.Kind.RAW_KEY_DOWN))
                .extracting(Seen::input)
                .containsExactly(Key.KEY_G);

        forget();
        assertRejected(begin("press_key", args("key", "KeyG")));
    }

    @Test
    void heldEnterIsUpBeforeThePromptIsOffered() {
        begin("hold_key", args("key", "Enter", "duration_ms", 30_000));
        witness.awaitDown(Key.ENTER);
        begin("press_key", args("key", "KeyG"));

        supervisor.awaitOffer("approve");
        assertThat(witness.down()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void promptIsWithdrawnWhenItsAgentCancelsOrLeaves(boolean cancels) {
        long job = begin("press_key", args("key", "KeyG"));
        Row approval = supervisor.awaitOffer("approve");
        if (cancels) {
            agent.cancel(job);
        } else {
            agent.close();
        }

        assertThat(endOf(job)).isInstanceOf(Update.Cancelled.class);
        assertThat(catchThrowableOfType(Refusal.class, () -> supervisor.give(approval))
                        .code())
                .isEqualTo(Code.UNKNOWN_ACTION);
        core.awaitSession("armed");
        assertThat(witness.events(Seen.Kind.RAW_KEY_DOWN)).isEmpty();
    }

    @Test
    void stateDumpDoesNotGrowWithUse() {
        int before = agent.state().toString().length();
        IntStream.range(0, 300)
                .forEach(i -> agent.run("input", "wait", args("duration_ms", 1, "subgoal", "goal " + i % 40)));

        assertThat(agent.state().toString().length()).isLessThan(before + 10);
        assertThat(agent.call(Requests.stateDump(true)).toString().length()).isGreaterThan(before * 100);
    }

    private void assertRejected(long job) {
        supervisor.answer("reject");
        assertThat(endOf(job))
                .isInstanceOfSatisfying(
                        Update.Failed.class,
                        failed -> assertThat(failed.error().code()).isEqualTo(Code.CONFIRMATION_REJECTED));
        witness.awaitDown();
        assertThat(witness.events(Seen.Kind.RAW_KEY_DOWN))
                .extracting(Seen::input)
                .doesNotContain(Key.KEY_G, Key.KEY_S);
        assertThat(witness.events(Seen.Kind.BUTTON_DOWN, Seen.Kind.BUTTON_UP)).allMatch(seen -> seen.x() < 200);
    }

    private long begin(String action, JsonNode args) {
        return agent.invoke("input", action, args, 0).receipt().brokerInvocationId();
    }

    private static Update endOf(long job) {
        return core.owner()
                .status(job, Eventually.PATIENCE.toMillis())
                .receipt()
                .update();
    }
}
