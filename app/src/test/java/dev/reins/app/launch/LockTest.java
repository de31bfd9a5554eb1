package dev.reins.app.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Real PAM, with a service of the test's own: a script checks the password, and pam_ftp asks one question more. */
class LockTest {
    @TempDir
    Path home;

    private RunningCore start(String moreOfTheService) throws IOException {
        Path check = Files.writeString(home.resolve("check"), "#!/bin/sh\n[ \"$(tr -d '\\0')\" = 'sésame 42' ]\n");
        Files.setPosixFilePermissions(check, PosixFilePermissions.fromString("rwx------"));
        Files.writeString(
                home.resolve("reins"),
                "auth requisite pam_exec.so expose_authtok quiet " + check + "\n" + moreOfTheService);
        return RunningCore.start(home, Map.of("JAVA_TOOL_OPTIONS", "-Dreins.pam.directory=" + home), "", List.of());
    }

    private static void invoke(RunningCore core, String operation, Map<String, String> args) {
        core.owner().run("session-lock", operation + "@session-lock", args);
    }

    private static JsonNode chromeOnce(RunningCore core, Predicate<JsonNode> wanted) {
        Eventually.holds(
                "the lock's state is as expected",
                () -> wanted.test(core.owner().state().get("chrome")));
        return core.owner().state().get("chrome");
    }

    private static JsonNode outcome(RunningCore core) {
        return chromeOnce(core, chrome -> !chrome.at("/lock_auth/verifying").asBoolean());
    }

    private static void unlockWhenAllowed(RunningCore core) {
        Eventually.holds(
                "an attempt is allowed",
                () -> System.currentTimeMillis()
                        > core.owner().state().at("/chrome/lock_auth/retry_at").asLong(0) + 1);
        invoke(core, "unlock", Map.of("password", "sésame 42"));
    }

    @Test
    void lockOutlastsAKillAndOnlyTheRightPasswordEndsIt() throws IOException {
        try (RunningCore first = start("")) {
            invoke(first, "lock", Map.of());
            first.kill();
        }
        try (RunningCore core = start("")) {
            WireClient agent = core.agent("ann");
            for (ObjectNode request : List.of(Requests.op("windows"), Requests.events(0, 0), Requests.status(1, 0))) {
                assertThat(catchThrowableOfType(Refusal.class, () -> agent.call(request))
                                .code())
                        .isEqualTo(Code.SESSION_LOCKED);
            }
            assertThat(agent.state().get("chrome")).hasToString("{\"session_locked\":true}");
            invoke(core, "unlock", Map.of("password", "sesame 42"));
            assertThat(outcome(core).at("/lock_auth/error").asString()).isEqualTo("authentication_failed");
            unlockWhenAllowed(core);
            assertThat(outcome(core).get("session_locked").asBoolean()).isFalse();
            assertThat(core.owner().call(Requests.stateDump(true)) + core.log()).doesNotContain("same 42");
        }
    }

    @Test
    void furtherQuestionIsAChallengeThatCanBeCancelledOrAnsweredByItsOwnIdAlone() throws IOException {
        try (RunningCore core =
                start("auth required pam_ftp.so ignore users=" + System.getProperty("user.name") + "\n")) {
            invoke(core, "lock", Map.of());
            unlockWhenAllowed(core);
            String stale = challengeOf(core);
            invoke(core, "cancel-authentication", Map.of());
            assertThat(outcome(core).at("/lock_auth/error").asString()).isEqualTo("cancelled");

            unlockWhenAllowed(core);
            String current = challengeOf(core);
            assertThatThrownBy(() -> invoke(core, "respond-challenge", Map.of("challenge", stale, "response", "a@b")))
                    .hasMessageContaining("not the open one");
            invoke(core, "respond-challenge", Map.of("challenge", current, "response", "a@b"));
            assertThat(outcome(core).get("session_locked").asBoolean()).isFalse();
        }
    }

    private static String challengeOf(RunningCore core) {
        return chromeOnce(core, chrome -> chrome.at("/lock_auth/challenge").isObject())
                .at("/lock_auth/challenge/id")
                .asString();
    }
}
