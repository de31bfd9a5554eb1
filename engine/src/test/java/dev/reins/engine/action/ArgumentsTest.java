package dev.reins.engine.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class ArgumentsTest {
    private static final Param<Integer> COUNT = Params.integer("count", "", 1, 200);
    private static final Param<Secret> PASSWORD = Params.secret("password", "");

    private final Rig rig = Rig.armed();

    private static Arguments read(Param<?> param, String value) {
        return new Signature(List.of(param)).read(Rig.json("{'" + param.name() + "':" + value + "}"));
    }

    private void offer(ActionBuilder declared) {
        rig.engine.offer(List.of(declared.permission(Permission.ANYONE).answers((_, _) -> Job.DONE)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"120", "'120'", "' 120 '", "120.0", "1.2e2"})
    void numberIsReadHoweverItIsSpelt(String value) {
        assertThat(read(COUNT, value).get(COUNT)).isEqualTo(120);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "201",
                "1.5",
                "'ten'",
                "''",
                "true",
                "[]",
                "{}",
                "null",
                "1e400",
                "18446744073709551617",
                "'1 2'"
            })
    void wrongValueIsRefusedByNameWithAValidExample(String value) {
        assertThatThrownBy(() -> read(COUNT, value))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("count ")
                .hasMessageEndingWith("Example: {\"count\":1}");
    }

    @Test
    void misspeltParameterIsToldTheRealOnes() {
        assertThat(rig.refusalOf("hold_key", "{'key':'w','duration':5}"))
                .hasMessageContainingAll("\"duration\" is not a parameter", "duration_ms");
    }

    @Test
    void everyDeclaredExampleIsValid() {
        for (Row row :
                rig.engine.catalogue().list(Rig.OWNER, ListRequest.of("")).actions()) {
            ObjectNode example = Json.MAPPER.createObjectNode();
            row.params()
                    .forEach(param -> example.set(param.name(), param.schema().at("/examples/0")));
            assertThat(rig.engine
                            .catalogue()
                            .resolve(Rig.OWNER, row.provider(), row.id())
                            .read(example)
                            .shown())
                    .isEqualTo(example);
        }
    }

    @Test
    void secretIsInNoEventRefusalOrDumpEvenDeepInAnArgument() {
        offer(Action.declare("test", "login", "Log in")
                .params(
                        PASSWORD,
                        Params.array("more", "", Params.object("one", "", PASSWORD), 0, 2)
                                .optional()));
        Job job = rig.start(Rig.ANN, "test", "login", "{'password':'hunter2','more':[{'password':'hunter2'}]}");
        rig.refusalOf(Rig.ANN, "test", "login", "{'password':['hunter2']}");
        rig.refusalOf(Rig.ANN, "test", "login", "{'pasword':'hunter2'}");
        assertThat(job.arguments().get(PASSWORD).reveal()).isEqualTo("hunter2");
        assertThat(Json.MAPPER.writeValueAsString(rig.engine.events().history(Rig.OWNER)))
                .contains("[secret]", "pasword")
                .doesNotContain("hunter2");
    }

    @Test
    void phraseMustBeTypedExactly() {
        offer(Action.declare("test", "wipe", "Wipe").confirmByTyping("wipe it"));
        assertThat(rig.refusalOf(Rig.ANN, "test", "wipe", "{'confirmation_phrase':'Wipe it'}")
                        .code())
                .isEqualTo(Code.ACTION_CONFIRMATION_REQUIRED);
        rig.resultOf(rig.start(Rig.ANN, "test", "wipe", "{'confirmation_phrase':'wipe it'}"));
    }

    @Test
    void confirmationByArgumentAsksOnlyForADestructiveValue() {
        offer(Action.declare("test", "cut", "Cut").params(COUNT).confirmWhen(arguments -> arguments.get(COUNT) > 100));
        rig.resultOf(rig.start(Rig.ANN, "test", "cut", "{'count':100}"));
        assertThat(rig.refusalOf(Rig.ANN, "test", "cut", "{'count':101,'confirm':false}")
                        .code())
                .isEqualTo(Code.ACTION_CONFIRMATION_REQUIRED);
        assertThat(rig.start(Rig.ANN, "test", "cut", "{'count':101,'confirm':true}")
                        .action()
                        .tags())
                .contains("confirmation:by-argument");
    }

    @ParameterizedTest
    @CsvSource({
        "keyw,KeyW",
        "W,KeyW",
        "page down,PageDown",
        "Page_Up,PageUp",
        "NUMPAD9,Numpad9",
        "Return,Enter",
        "esc,Escape",
        "shift,ShiftLeft",
        "Control_R,ControlRight",
        "1,Digit1",
        "' ',Space"
    })
    void keyIsFoundByPositionAliasOrCharacter(String name, String code) {
        assertThat(KeyName.parse(name).flatMap(key -> key.keyOn(FakeSeat.US)).map(Key::code))
                .contains(code);
    }
}
