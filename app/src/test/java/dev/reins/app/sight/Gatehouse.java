package dev.reins.app.sight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Update;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.testing.Eventually;
import java.util.List;
import java.util.Map;

/** An agent's clicks, and the owner's answers at the gates. */
record Gatehouse(RunningCore core, WireClient agent) {
    /** Starts a click, and returns its job's number once it waits at a gate. */
    long stopped(Object... target) {
        return stoppedIn("click", target);
    }

    long stoppedIn(String action, Object... target) {
        long job = agent.invoke("input", action, Desk.args(target), 0).receipt().brokerInvocationId();
        Eventually.holds(
                "the click waits or ends",
                () -> !answers().isEmpty() || update(job, 0).isFinal());
        assertThat(answers()).as("a gate's answers, after %s", update(job, 0)).isNotEmpty();
        return job;
    }

    /** Answers {@code approve} or {@code reject}, and returns how the job ended. */
    Update answer(String word, long job) {
        Row row = answers().stream()
                .filter(each -> each.id().startsWith(word))
                .findAny()
                .orElseThrow();
        core.owner().run(row.provider(), row.id(), Map.of("confirm", true));
        Update end = update(job, Eventually.PATIENCE.toMillis());
        core.awaitSession("armed");
        return end;
    }

    void assertGated(Object... target) {
        assertThat(codeOf(answer("reject", stopped(target)))).isEqualTo(Code.CONFIRMATION_REJECTED);
    }

    void assertPasses(Object... target) {
        assertThat(agent.invoke("input", "click", Desk.args(target), Eventually.PATIENCE.toMillis())
                        .receipt()
                        .update())
                .isInstanceOf(Update.Succeeded.class);
    }

    static Code codeOf(Update update) {
        return update instanceof Update.Failed failed ? failed.error().code() : null;
    }

    private Update update(long job, long waitMillis) {
        return agent.status(job, waitMillis).receipt().update();
    }

    private List<Row> answers() {
        return core.owner().enumerate(ListRequest.of("")).actions().stream()
                .filter(row -> row.provider().equals("confirmations"))
                .toList();
    }
}
