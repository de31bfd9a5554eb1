package dev.reins.app.console.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.core.Call;
import dev.reins.app.instance.Instance;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Row;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.json.Json;
import dev.reins.engine.testing.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FormModelTest {
    private static final Instance NAMED = new Instance("two", Path.of("c"), Path.of("d"), Path.of("r"));
    private final Rig rig = Rig.armed();

    private FormModel formOf(Action action) {
        return new FormModel(action.fullRow(0, Caller.CONSOLE), null, action::read);
    }

    private FormModel form(String provider, String id) {
        return formOf(rig.engine.catalogue().resolve(Caller.CONSOLE, provider, id));
    }

    private static Field field(FormModel form, String name) {
        return form.fields().stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void type(FormModel form, String name, String text) {
        field(form, name).text().set(text);
    }

    @Test
    void aWrongValueSaysWhyAtOnceAndAMissingOneOnlyAfterATry() {
        FormModel form = form("input", "hold_key");
        type(form, "duration_ms", "ten");
        assertThat(field(form, "duration_ms").problem().get())
                .startsWith("This must be a whole number from 1 to 30000")
                .doesNotContain("Example");
        assertThat(field(form, "key").problem().get()).isEmpty();

        assertThat(form.submit()).isEmpty();
        assertThat(field(form, "key").problem().get()).isEqualTo("This is required.");
    }

    @Test
    void whatIsSubmittedIsTypedAndTheEngineRunsIt() {
        FormModel form = form("input", "key_chord");
        type(form, "keys", "shift, KeyW");
        Call call = form.submit().orElseThrow();
        rig.resultOf(rig.engine.broker().start(Caller.CONSOLE, call.provider(), call.id(), call.args()));
        assertThat(rig.strokes()).containsExactly("+ShiftLeft", "+KeyW", "-KeyW", "-ShiftLeft");
    }

    @Test
    void everyActionsOwnExamplesPassItsForm() {
        for (Row row :
                rig.engine.catalogue().list(Caller.CONSOLE, ListRequest.of("")).actions()) {
            FormModel form = form(row.provider(), row.id());
            form.fields().forEach(field -> field.text().set(Field.spelling(field.example())));
            assertThat(form.submit()).as(row.id()).isPresent();
        }
    }

    @Test
    void aPickedPointReplacesTheMarkAndMeansTheWindowItself() {
        FormModel form = form("input", "click");
        type(form, "mark", "3");
        form.pick(field(form, "x"), new Point(12, 34));
        assertThat(form.submit().orElseThrow().args()).isEqualTo(Rig.json("{'x':12,'y':34,'observation':0}"));
    }

    @Test
    void aCopiedCommandIsQuotedForTheShellAndNamesItsSocket() {
        FormModel form = form("input", "type_text");
        type(form, "text", "it's $(bad)");
        assertThat(form.asCommand("reins", NAMED))
                .isEqualTo("reins actions invoke input type_text 'text=it'\\''s $(bad)' --wait --instance two");
        assertThat(form("session", "resume").asCommand("reins", NAMED)).contains(" --owner");
    }

    @Test
    void secretsAreSentAndNeverCopied() {
        FormModel form = formOf(Action.declare("vault", "open", "Open")
                .help("Opens.")
                .params(
                        Params.text("user", "Who.", 20),
                        Params.secret("password", "Theirs."),
                        Params.object("more", "More.", Params.secret("pin", "A pin.")))
                .answers((_, _) -> Job.DONE));
        type(form, "user", "ann");
        type(form, "password", "hunter2");
        type(form, "more", "{\"pin\":\"hunter3\"}");

        assertThat(form.submit().orElseThrow().args().toString()).contains("hunter2", "hunter3");
        assertThat(List.of(form.asJson(), form.asCommand("reins", NAMED)))
                .allSatisfy(copied -> assertThat(copied).contains("ann").doesNotContain("hunter"));
    }

    @ParameterizedTest
    @CsvSource({
        "W,W,w",
        "SHIFT,'',Shift",
        "NUMPAD9,9,Numpad9",
        "PAGE_UP,'',PageUp",
        "BACK_SPACE,'',Backspace",
        "SPACE,' ',Space",
        "ADD,+,NumpadAdd",
        "UP,'',ArrowUp",
        "SEMICOLON,;,;"
    })
    void aCapturedKeyGetsANameThatActionsKnow(KeyCode code, String typed, String name) {
        assertThat(KeyCapture.nameOf(code, typed)).contains(name);
    }

    @Test
    void aReceiptCutsALargeResult() {
        JsonNode result =
                Json.MAPPER.valueToTree(Map.of("image_base64", "A".repeat(1_000_000), "marks", new int[5000]));
        Outcome outcome =
                Outcome.of(new Invocation.Receipt(1, new Update.Succeeded(new Update.Output(result, List.of()))));
        assertThat(outcome.result()).hasSizeLessThan(1000).contains("4950 more");
    }
}
