package dev.reins.app.wire;

import static dev.reins.app.testing.Desk.args;
import static dev.reins.engine.input.Key.KEY_W;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.testing.Supervisor;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Update;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Prompts and grants under the default settings, through the sockets of a real engine. */
class PermissionsTest {
    private static final JsonNode HOLD = args("key", "KeyW", "duration_ms", 30_000);
    private static final JsonNode TAP = args("key", "KeyA");

    private final TestDisplay display = TestDisplay.start();
    private final Witness witness = new Witness(display);
    private final long game = witness.openWindow("Game", new Rect(100, 50, 800, 600));

    @TempDir
    Path home;

    private RunningCore core;
    private Supervisor supervisor;

    @BeforeEach
    void start() {
        core = RunningCore.on(display, home, "");
        supervisor = new Supervisor(core.owner());
        core.arm(game);
    }

    @AfterEach
    void stop() {
        core.close();
        witness.close();
        display.close();
    }

    @Test
    void firstUseWaitsAndOnlyTheHeadOfTheQueueCanBeAnswered() {
        WireClient first = core.agent("first");
        WireClient second = core.agent("second");
        long withdrawn = begin(first, "hold_key", HOLD);
        Row stale = supervisor.awaitOffer("allow-once");
        long plan = begin(second, "set_plan", args("goal", "Win"));
        assertThat(supervisor.awaitOffer("allow-once")).isEqualTo(stale);
        assertThat(codeOf(() -> second.invoke(stale.provider(), stale.id(), args("confirm", true), 0)))
                .isEqualTo(Code.UNKNOWN_ACTION);
        assertThat(codeOf(() -> core.owner().invoke(stale.provider(), stale.id(), args(), 0)))
                .isEqualTo(Code.ACTION_CONFIRMATION_REQUIRED);

        first.cancel(withdrawn);
        assertThat(codeOf(() -> supervisor.give(stale))).isEqualTo(Code.UNKNOWN_ACTION);
        supervisor.answer("allow-once");
        assertThat(endOf(second, plan)).isInstanceOf(Update.Succeeded.class);

        core.awaitSession("armed");
        long again = begin(second, "press_key", TAP);
        supervisor.answer("deny");
        assertThat(((Update.Failed) endOf(second, again)).error().code()).isEqualTo(Code.PERMISSION_DENIED);
        assertThat(witness.events(Seen.Kind.RAW_KEY_DOWN)).isEmpty();
        assertThat(second.call(Requests.events(0, 0)).findValuesAsString("kind"))
                .containsSubsequence("invoked", "prompted", "answered", "ended");
        assertThat(second.call(Requests.events(0, 0)).findValuesAsString("agent"))
                .containsOnly("second");
    }

    @Test
    void alwaysOutlivesARestartTheSessionDoesNotAndRevokingReleases() {
        for (String answer : List.of("allow-always", "allow-session")) {
            WireClient agent = core.agent(answer);
            long job = begin(agent, "press_key", TAP);
            supervisor.answer(answer);
            assertThat(endOf(agent, job)).isInstanceOf(Update.Succeeded.class);
            agent.run("input", "press_key", TAP);
        }
        restart();

        WireClient trusted = core.agent("allow-always");
        long hold = begin(trusted, "hold_key", HOLD);
        witness.awaitDown(KEY_W);
        assertThat(core.owner().run("grants", "list", args()).findValuesAsString("agent"))
                .containsExactly("allow-always");
        core.owner().run("grants", "revoke", args("agent", "allow-always"));
        witness.awaitDown();
        assertThat(endOf(trusted, hold)).isInstanceOf(Update.Cancelled.class);

        begin(core.agent("allow-session"), "press_key", TAP);
        assertThat(supervisor.awaitOffer("allow-once").subtitle()).contains("allow-session");
    }

    @Test
    void denyAlwaysWakesAListingAndHidesTheActionsUnderAnyNameAfterARestartToo() {
        WireClient watcher = core.agent("pest");
        Listing page = watcher.enumerate(new ListRequest("", 3, null, true, false, 0, null));
        begin(core.agent("pest"), "press_key", TAP);
        supervisor.answer("deny-always");

        assertThat(watcher.enumerate(new ListRequest("", 3, null, true, false, 20_000, page.revision()))
                        .settled())
                .isTrue();
        assertThat(codeOf(() -> watcher.enumerate(new ListRequest("", 3, page.nextCursor(), true, false, 0, null))))
                .isEqualTo(Code.STALE_CURSOR);
        restart();

        WireClient renamed = core.agent("quite another");
        assertThat(renamed.enumerate(ListRequest.of("")).actions())
                .extracting(Row::id)
                .contains("panic", "release_all")
                .doesNotContain("press_key", "sequence", "type_text");
        Refusal hidden = catchThrowableOfType(Refusal.class, () -> begin(renamed, "press_key", TAP));
        Refusal absent = catchThrowableOfType(Refusal.class, () -> begin(renamed, "press_kez", TAP));
        assertThat(hidden.getMessage()).isEqualTo(absent.getMessage().replace("kez", "key"));
        assertThat(hidden.code()).isEqualTo(absent.code());
    }

    private void restart() {
        core.kill();
        core.close();
        start();
    }

    private static long begin(WireClient agent, String action, JsonNode args) {
        return agent.invoke("input", action, args, 0).receipt().brokerInvocationId();
    }

    private static Update endOf(WireClient agent, long job) {
        return agent.status(job, Eventually.PATIENCE.toMillis()).receipt().update();
    }

    private static Code codeOf(Runnable call) {
        return catchThrowableOfType(Refusal.class, call::run).code();
    }
}
