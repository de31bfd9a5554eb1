package dev.reins.app.wire.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.reins.app.testing.Fuzz;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.json.Json;
import dev.reins.engine.session.Reason;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.shortcut.MemoryShortcuts;
import dev.reins.engine.testing.Rig;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** The rest of a request's way: its arguments, through an engine on a fake seat. */
class InvocationFuzzTest {
    private static final Caller AGENT = Rig.ANN;

    private final Rig rig = Rig.with()
            .policy(Capability.TYPE_TEXT, Policy.ALLOW)
            .policy(Capability.APPS, Policy.ALLOW)
            .policy(Capability.SHORTCUTS, Policy.ALLOW)
            .limits(new Limits(1000, 100, 20_000, 30_000, 10_080))
            .armed();

    InvocationFuzzTest() {
        rig.engine.offerApps();
        rig.engine.offerShortcuts(new MemoryShortcuts(), () -> ZoneOffset.UTC);
    }

    static Stream<byte[]> seeds() {
        return Fuzz.seeds(Stream.of(
                        "input hold_key {'key':'page down','duration_ms':'50','subgoal':'a'}",
                        "input key_chord {'keys':['ctrl','+','\\ud800']}",
                        "input type_text {'text':'a<b> \\u00c9\\r\\n'}",
                        "input drag {'from_x':1.5,'from_y':2,'to_x':'30','to_y':4e1,'button':'RIGHT','observation':0}",
                        "input scroll {'mark':1,'direction':'up','amount':2}",
                        "input look {'dx':-1000000,'dy':1}",
                        "input sequence {'steps':[{'at_ms':0,'id':'press_pointer'},{'at_ms':9,'id':'move','args':{'direction':'back','duration_ms':5}}]}",
                        "input set_plan {'goal':'win','subgoals':['a','main']}",
                        "input cancel {'invocation_id':1}",
                        "shortcuts draft {'shortcut':{'name':'s','inputs':[{'name':'k','type':'text'}],'steps':[{'name':'a','provider':'input','id':'press_key','bind':{'key':'input.k'}}]}}",
                        "shortcuts draft {'shortcut':{'name':'s','daily_at':'7:30','steps':[{'name':'a','provider':'input','id':'wait','args':{'duration_ms':1}}]}}",
                        "app-actions publish {'resources':[{'id':'r','readable':true,'actions':[{'id':'a','risk':'write','params':[{'name':'n','type':'integer','minimum':0.5},{'name':'c','choices':['x']}]}]}],'marks':[{'label':'Buy','x':0,'y':0,'width':1,'height':1}]}")
                .map(text -> text.replace('\'', '"'))
                .toArray(String[]::new));
    }

    @MethodSource("seeds")
    @FuzzTest
    void aCallIsRefusedOrRunsAndLeavesNothingHeld(byte[] input) {
        String[] words = new String(input, UTF_8).split(" ", 3);
        if (words.length < 3) {
            return;
        }
        String line = "{\"op\":\"actions_invoke\",\"provider\":\"%s\",\"id\":\"%s\",\"args\":%s}"
                .formatted(words[0], words[1], words[2]);
        Fuzz.valueOrRefusal(() -> RequestParser.parse(line.getBytes(UTF_8)), _ -> {})
                .flatMap(request -> request instanceof Request.Invoke call
                        ? Fuzz.valueOrRefusal(
                                () -> rig.engine.broker().start(AGENT, call.provider(), call.id(), call.args()),
                                _ -> {})
                        : Optional.empty())
                .ifPresent(this::runAndLeave);
    }

    private void runAndLeave(Job job) {
        rig.pass(100);
        rig.engine.broker().disconnected(AGENT.connection());

        assertThat(job.gone()).isDone();
        if (job.update() instanceof Update.Failed(Update.Problem error)) {
            Fuzz.requireClear(error.code(), error.message());
        }
        assertThat(rig.view().reasons()).doesNotContain(Reason.FAULT);
        assertThat(rig.seat.down()).isEmpty();
        assertThat(Json.MAPPER.writeValueAsBytes(job.update())).isNotEmpty();
        rig.seat.takeEmitted();
        rig.timeline.clear();
        rig.session("resume");
    }
}
