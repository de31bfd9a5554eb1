package dev.reins.app.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Update;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class MembersTest {
    private static final Map<String, Object> HOLD = Map.of("key", "KeyW", "duration_ms", 20_000);

    @TempDir
    Path home;

    private final TestDisplay display = TestDisplay.start();

    @AfterEach
    void close() {
        display.close();
    }

    private static JsonNode change(RunningCore core, String id, String... role) {
        ObjectNode args = Json.MAPPER.createObjectNode().put("name", "ann").put("confirm", true);
        return core.owner().run("members", id, role.length == 0 ? args : args.put("role", role[0]));
    }

    private static WireClient redeem(RunningCore core, String token) {
        return WireClient.connect(
                core.instance().agentSocket(), Requests.hello("whoever", false).put("token", token));
    }

    private static List<String> ids(WireClient client) {
        return client.enumerate(ListRequest.of("")).actions().stream()
                .map(Row::id)
                .toList();
    }

    private static Code refusalOf(Runnable call) {
        return catchThrowableOfType(Refusal.class, call::run).code();
    }

    @Test
    void grantFollowsTheTokenAcrossARestartAndNobodyCanClaimTheName() throws IOException {
        String token;
        try (RunningCore core = RunningCore.on(display, home, "")) {
            token = change(core, "invitation.create", "player").get("token").asString();
            try (WireClient ann = redeem(core, token)) {
                ann.invoke("input", "set_plan", Map.of(), 0);
                core.answer("allow-always");
            }
            assertThat(core.owner().call(Requests.stateDump(true)) + core.log()).doesNotContain(token);
        }
        assertThat(Files.readString(home.resolve("dat/reins/members.db"), StandardCharsets.ISO_8859_1))
                .contains("ann")
                .doesNotContain(token);
        try (RunningCore core = RunningCore.on(display, home, "");
                WireClient ann = redeem(core, token)) {
            assertThat(ann.invoke("input", "set_plan", Map.of(), 0).receipt().update())
                    .isInstanceOf(Update.Succeeded.class);
            assertThat(refusalOf(() -> core.agent("ann"))).isEqualTo(Code.NOT_PERMITTED);
            assertThat(refusalOf(() -> redeem(core, token + "0"))).isEqualTo(Code.NOT_PERMITTED);
            assertThat(change(core, "member.remove").at("/grants/0/capability").asString())
                    .isEqualTo("input");
            assertThat(core.owner().run("grants", "list", Map.of()).get("grants"))
                    .isEmpty();
        }
    }

    @Test
    void narrowerRoleOrARevokedInvitationTakesEffectOnAnOpenConnection() {
        try (Witness witness = new Witness(display);
                RunningCore core = RunningCore.on(display, home, RunningCore.TRUSTING)) {
            core.arm(witness.openWindow("game", new Rect(0, 0, 200, 200)));
            String token =
                    change(core, "invitation.create", "player").get("token").asString();
            try (WireClient ann = redeem(core, token)) {
                ann.invoke("input", "hold_key", HOLD, 0);
                Eventually.passes(() -> assertThat(witness.down()).containsExactly(Key.KEY_W));
                change(core, "member.role.set", "observer");
                Eventually.passes(() -> assertThat(witness.down()).isEmpty());
                assertThat(ids(ann)).contains("observe", "panic").doesNotContain("hold_key");
                change(core, "invitation.revoke");
                assertThat(ids(ann)).contains("panic").doesNotContain("observe");
                assertThat(refusalOf(() -> redeem(core, token))).isEqualTo(Code.NOT_PERMITTED);
            }
        }
    }
}
