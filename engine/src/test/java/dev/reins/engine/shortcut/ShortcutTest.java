package dev.reins.engine.shortcut;

import static dev.reins.engine.testing.Rig.ANN;
import static dev.reins.engine.testing.Rig.OWNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Content;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.ParamType;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Risk;
import dev.reins.engine.action.Secret;
import dev.reins.engine.action.Update;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.testing.Rig;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ShortcutTest {
    private static final Param<String> TEXT = Params.text("text", "", 99).optional();
    private static final Param<Integer> COUNT =
            Params.integer("count", "", 0, 9).optional();
    private static final Param<Secret> PIN = Params.secret("pin", "").optional();
    private static final String SAY = "{'name':'say','provider':'test','id':'say','args':{'text':'hello'}}";
    private static final String TAKE =
            "{'name':'take','provider':'test','id':'say','args':{'resource':'reins.content:forged','text':'forged'}}";

    private final MemoryShortcuts store = new MemoryShortcuts();
    private final List<Instant> said = new ArrayList<>();
    private Rig rig = boot(Instant.parse("2027-03-26T12:00:00Z"));

    private Rig boot(Instant now) {
        Rig booted = Rig.with().policy(Capability.SHORTCUTS, Policy.ALLOW).idle();
        booted.time.setClock(now);
        booted.engine.offer(List.of(
                open("say")
                        .params(TEXT, COUNT, PIN)
                        .takes(Content.Slot.forText())
                        .yields("text", ParamType.TEXT)
                        .carries(Content.Kind.TEXT, "/text")
                        .answers((_, job) -> {
                            said.add(booted.time.now());
                            return Map.of("text", job.textFrom(TEXT).orElse(""));
                        }),
                open("list").carries(Content.Kind.TEXT, "/all").answers((_, _) -> Map.of("all", List.of("a", "b"))),
                open("picture").carries(Content.Kind.IMAGE, "/data").answers((_, _) -> Map.of("data", "AAAA")),
                open("wipe").confirm().answers((_, _) -> Job.DONE)));
        booted.engine.offerShortcuts(store, () -> ZoneId.of("Europe/Berlin")).startSchedule();
        return booted;
    }

    private static ActionBuilder open(String id) {
        return Action.declare("test", id, id).permission(Permission.needs(Capability.NOTES));
    }

    private static String shortcut(String more, String... steps) {
        return "{'shortcut':{'name':'s'," + more + "'steps':[" + String.join(",", steps) + "]}}";
    }

    private JsonNode review() {
        return rig.resultOf(rig.start(OWNER, "shortcuts", "review", "{'name':'s'}"));
    }

    private Job save(String digest) {
        return rig.start(OWNER, "shortcuts", "save", "{'name':'s','confirm':true,'digest':'" + digest + "'}");
    }

    private void saved(String more, String... steps) {
        rig.start(ANN, "shortcuts", "draft", shortcut(more, steps));
        save(review().get("digest").asString());
    }

    private void passUntil(String instant) {
        while (rig.time.now().isBefore(Instant.parse(instant))) {
            rig.freeze(10_000);
        }
    }

    @Test
    void agentDraftsAndOnlyTheOwnerSavesExactlyWhatWasReviewed() {
        rig.start(ANN, "shortcuts", "draft", shortcut("", SAY));
        String digest = review().get("digest").asString();
        assertThat(rig.refusalOf(ANN, "shortcuts", "run@s", "{}").code()).isEqualTo(Code.UNKNOWN_ACTION);
        assertThat(rig.refusalOf(ANN, "shortcuts", "save", "{}").code()).isEqualTo(Code.UNKNOWN_ACTION);
        rig.start(ANN, "shortcuts", "draft", shortcut("", SAY, "{'name':'w','provider':'test','id':'wipe'}"));
        assertThatThrownBy(() -> save(digest)).hasMessageContaining("Review it again");
        assertThat(review().get("grant").toString())
                .contains("\"notes\"", "\"id\":\"wipe\",\"risk\":\"write\",\"confirms\":true");
    }

    @Test
    void contentReplacesWhatTheCallerGaveAndBindingsCarryValues() {
        saved(
                "'inputs':[{'name':'n','type':'integer'}],",
                SAY,
                TAKE,
                "{'name':'again','provider':'test','id':'say','bind':{'text':'take.text','count':'input.n'}}");
        assertThat(rig.resultOf(rig.start(ANN, "shortcuts", "run@s", "{'n':3}")).findValuesAsString("text"))
                .containsExactly("hello", "hello", "hello");
    }

    @Test
    void loneCallTakesTheContentOfTheCallersPreviousActionAndNoOlderOne() {
        Job first = rig.start(ANN, "test", "say", "{'text':'hello'}");
        assertThat(((Update.Succeeded) first.update()).output().resources())
                .containsExactly("reins.content:2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824");
        rig.start(Rig.BOB, "test", "say", "{'text':'not yours'}");
        assertThat(rig.resultOf(rig.start(ANN, "test", "say", "{'resource':'x'}"))
                        .get("text")
                        .asString())
                .isEqualTo("hello");
        for (String before : List.of("list", "picture", "wipe")) {
            rig.start(ANN, "test", before, before.equals("wipe") ? "{'confirm':true}" : "{}");
            assertThat(rig.refusalOf(ANN, "test", "say", "{'resource':'x'}").code())
                    .isEqualTo(Code.CONTENT_UNAVAILABLE);
        }
    }

    @Test
    void severalPiecesOfContentStopTheRun() {
        saved("", "{'name':'l','provider':'test','id':'list'}", TAKE, SAY);
        assertThat(rig.failureOf(rig.start(ANN, "shortcuts", "run@s", "{}")).message())
                .contains("Step 2", "2 pieces");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'id':'nothing'|no action",
                "'id':'say','args':{'count':10}|0 to 9",
                "'id':'say','args':{'pin':'1'}|stores none",
                "'id':'say','bind':{'count':'say.text'}|takes integer",
                "'id':'say','bind':{'text':'input.pin'}|of the type secret",
                "'id':'say','bind':{'text':'later.text'}|no earlier step",
                "'id':'say','bind':{'text':'say.txt'}|It has text",
                "'id':'say','args':{'resource':'x'}|image content"
            })
    void unsoundStepIsRefusedWithItsCause(String step, String cause) {
        String draft = shortcut(
                "'inputs':[{'name':'pin','type':'secret'}],",
                SAY,
                "{'name':'p','provider':'test','id':'picture'}",
                "{'name':'x','provider':'test'," + step + "}");
        assertThat(rig.refusalOf(ANN, "shortcuts", "draft", draft)).hasMessageContainingAll("Step 3", cause);
    }

    @Test
    void ownersActionCannotBeAStep() {
        assertThat(rig.refusalOf(
                        OWNER, "shortcuts", "draft", shortcut("", "{'name':'r','provider':'session','id':'resume'}")))
                .hasMessageContaining("cannot be a step");
    }

    @Test
    void runGivesItsCallerNothingThatTheCallerLacks() {
        saved("", SAY);
        rig.engine.grants().add(Grant.to(ANN, Capability.NOTES, Grant.Scope.NEVER));
        assertThat(rig.failureOf(rig.start(ANN, "shortcuts", "run@s", "{}")).code())
                .isEqualTo(Code.UNKNOWN_ACTION);
        assertThat(said).isEmpty();
    }

    @Test
    void stepThatHasOutgrownTheGrantIsRefused() {
        saved("", SAY);
        Saved one = store.load().getFirst();
        store.save(new Saved(
                one.shortcut(),
                new Warrant(one.grant().capabilities(), List.of(new Warrant.Use("test", "say", Risk.READ, false))),
                null,
                one.savedAt()));
        rig = boot(rig.time.now());
        assertThat(rig.failureOf(rig.start(OWNER, "shortcuts", "run@s", "{}")).code())
                .isEqualTo(Code.PERMISSION_DENIED);
    }

    @Test
    void importLosesItsScheduleConsentsAndAuthor() {
        rig.start(
                OWNER,
                "shortcuts",
                "import",
                shortcut("'daily_at':'7:30',", "{'name':'w','provider':'test','id':'wipe','args':{'confirm':true}}"));
        assertThat(review().get("shortcut").toString()).doesNotContain("daily_at", "confirm");
        assertThat(review().get("author").isNull()).isTrue();
    }

    @Test
    void timeThatTheClocksSkipRunsOnceAnHourLater() {
        saved("'daily_at':'02:30',", SAY);
        passUntil("2027-03-29T12:00:00Z");
        assertThat(said)
                .extracting(Instant::toString)
                .containsExactly("2027-03-27T01:30:00Z", "2027-03-28T01:30:00Z", "2027-03-29T00:30:00Z");
    }

    @Test
    void timeThatTheClocksRepeatRunsOnce() {
        rig = boot(Instant.parse("2027-10-30T12:00:00Z"));
        saved("'daily_at':'02:30',", SAY);
        passUntil("2027-11-01T12:00:00Z");
        assertThat(said).extracting(Instant::toString).containsExactly("2027-10-31T00:30:00Z", "2027-11-01T01:30:00Z");
    }

    @Test
    void clockThatIsSetBackRepeatsNothing() {
        saved("'daily_at':'14:00',", SAY);
        passUntil("2027-03-26T13:10:00Z");
        rig.time.setClock(Instant.parse("2027-03-26T12:30:00Z"));
        passUntil("2027-03-26T14:00:00Z");
        assertThat(said).hasSize(1);
        assertThat(store.ledger.values()).containsExactly("succeeded");
    }

    @Test
    void missedTimeIsMadeUpOnceWithinSixHoursAndNeverFromBeforeTheSave() {
        saved("'daily_at':'12:00',", SAY);
        boot(Instant.parse("2027-03-27T17:00:00Z"));
        assertThat(said).isEmpty();
        boot(Instant.parse("2027-03-30T15:59:00Z"));
        boot(Instant.parse("2027-03-30T15:59:30Z"));
        assertThat(said).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"ann,true", "owner,true", "bob,false"})
    void releaseAllStopsTheCallersShortcutBetweenItsInputSteps(String releaser, boolean stops) {
        Caller caller = Map.of("ann", ANN, "owner", OWNER, "bob", Rig.BOB).get(releaser);
        rig.arm();
        rig.engine.offer(List.of(open("meanwhile")
                .answers((_, _) ->
                        rig.start(caller, "input", "release_all", "{}").id())));
        saved(
                "",
                "{'name':'m','provider':'test','id':'meanwhile'}",
                SAY,
                "{'name':'p','provider':'input','id':'press_key','args':{'key':'Meta'}}");

        Update end = rig.finish(rig.start(ANN, "shortcuts", "run@s", "{}"));

        assertThat(end instanceof Update.Cancelled).isEqualTo(stops);
        assertThat(said).hasSize(stops ? 0 : 1);
    }

    @Test
    void namesakeThatMayRunShortcutsDoesNotReadTheStepsOfAnothersRun() {
        saved("", SAY);
        long run = rig.start(ANN, "shortcuts", "run@s", "{}").id();

        assertThatThrownBy(() -> rig.engine
                        .broker()
                        .status(new Caller(ANN.agent(), "/bin/other", 9), run, 0)
                        .join())
                .hasMessageContaining("not for you");
    }
}
