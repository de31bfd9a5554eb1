package dev.reins.engine.provider.apps;

import static dev.reins.engine.testing.Rig.ANN;
import static dev.reins.engine.testing.Rig.OWNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Row;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.prompt.Answer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.testing.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class AppTest {
    private static final Caller GAME = new Caller(AgentId.named("game"), "/bin/game", 7);
    private static final String SHOP = """
            {'resources':[{'id':'score','readable':true},{'id':'shop','actions':[
              {'id':'pick','risk':'write','timeout_ms':1000,'params':[{'name':'count','type':'integer','maximum':9},{'name':'pin','type':'secret','required':false}]},
              {'id':'buy'}]}]}""";

    private final Rig rig = Rig.with()
            .policy(Capability.APPS, Policy.ALLOW)
            .policy(Capability.OBSERVE, Policy.ALLOW)
            .armed();
    private final AppProvider apps = rig.engine.offerApps();

    private Job app(String id, String args) {
        return rig.start(GAME, AppProvider.NAME, id, args);
    }

    private Listing listing() {
        return rig.engine.catalogue().list(ANN, ListRequest.of("app-actions"));
    }

    private Job buy(Caller caller, String revision) {
        return rig.engine
                .broker()
                .start(caller, AppProvider.NAME, "buy@game/shop", Rig.json("{'confirm':true}"), revision, _ -> {});
    }

    private JsonNode fetch() {
        return rig.resultOf(app("next", "{'wait_ms':0}")).get("calls");
    }

    @Test
    void actionsAppearWakeAWaitingListingAndVanishWithTheApp() {
        CompletableFuture<Listing> waiting = rig.engine
                .catalogue()
                .enumerate(
                        ANN,
                        new ListRequest(
                                "app-actions",
                                10,
                                null,
                                false,
                                false,
                                5000,
                                listing().revision()));
        app("publish", SHOP);
        assertThat(waiting.getNow(null).actions())
                .extracting(Row::id)
                .containsExactly("read@game/score", "pick@game/shop", "buy@game/shop");
        Job read = rig.start(ANN, AppProvider.NAME, "read@game/score", "{}");
        rig.engine.broker().disconnected(GAME.connection());
        assertThat(listing().actions()).isEmpty();
        assertThat(rig.failureOf(read).code()).isEqualTo(Code.ACTION_UNAVAILABLE);
    }

    @Test
    void appIsListedOnlyOnceTheOwnerAdmitsItAndAsksNothingMore() {
        Rig asking = Rig.armed();
        asking.engine.offerApps();
        asking.start(GAME, AppProvider.NAME, "publish", SHOP);
        assertThat(asking.engine
                        .catalogue()
                        .list(OWNER, ListRequest.of("game/shop"))
                        .actions())
                .isEmpty();
        asking.answer(Answer.ALLOW_ONCE);
        asking.resultOf(asking.start(GAME, AppProvider.NAME, "next", "{'wait_ms':0}"));
        assertThat(asking.engine
                        .catalogue()
                        .list(OWNER, ListRequest.of("game/shop"))
                        .actions())
                .hasSize(2);
    }

    @Test
    void appGetsTypedArgumentsAndItsAnswerEndsTheCallAndNoSecretIsKept() {
        app("publish", SHOP);
        Job next = app("next", "{}");
        assertThat(rig.refusalOf(ANN, AppProvider.NAME, "pick@game/shop", "{'count':10}")
                        .code())
                .isEqualTo(Code.INVALID_ARGUMENTS);
        Job pick = rig.start(ANN, AppProvider.NAME, "pick@game/shop", "{'count':'3','pin':'hunter2'}");
        assertThat(rig.resultOf(next).at("/calls/0/args")).hasToString("{\"count\":3,\"pin\":\"hunter2\"}");
        app("reply", "{'call':" + pick.id() + ",'value':{'left':6}}");
        assertThat(rig.resultOf(pick).get("left").asInt()).isEqualTo(6);
        assertThatThrownBy(() -> rig.engine.jobs().get(OWNER, next.id())).isInstanceOf(Refusal.class);
        assertThat(rig.engine.events().history(Rig.OWNER).toString()).doesNotContain("hunter2");
    }

    @Test
    void anotherProgramWithTheAppsNameGetsNoneOfItsCalls() {
        app("publish", SHOP);
        assertThat(rig.refusalOf(new Caller(GAME.agent(), "/bin/ann", 9), AppProvider.NAME, "next", "{}")
                        .code())
                .isEqualTo(Code.ACTION_UNAVAILABLE);
    }

    @Test
    void destructiveActionNeedsItsRevisionAndAPerson() {
        app("publish", SHOP);
        assertThat(catchThrowableOfType(Refusal.class, () -> buy(ANN, null)).code())
                .isEqualTo(Code.ACTION_CONFIRMATION_REQUIRED);
        buy(ANN, listing().revision());
        assertThat(fetch()).isEmpty();
        rig.answer(Answer.APPROVE);
        assertThat(fetch().at("/0/action").asString()).isEqualTo("buy");
    }

    @Test
    void newRevisionVoidsWhatWasShownWhatWaitsForAPersonAndWhatIsUnfetched() {
        app("publish", SHOP);
        String shown = listing().revision();
        app("update", SHOP);
        app("update", "{'marks':[{'label':'Buy','x':1,'y':2,'width':3,'height':4}]}");
        Job asked = buy(ANN, shown);
        Job unfetched = buy(OWNER, shown);
        app("update", SHOP.replace("9", "8"));
        rig.answer(Answer.APPROVE);
        assertThat(List.of(
                        catchThrowableOfType(Refusal.class, () -> buy(ANN, shown))
                                .code(),
                        rig.failureOf(asked).code(),
                        rig.failureOf(unfetched).code()))
                .containsOnly(Code.PUBLISHED_INVOCATION_REVISION_CHANGED);
        assertThat(fetch()).isEmpty();
        assertThat(apps.marks()).containsExactly(new Labelled("Buy", new Rect(1, 2, 3, 4)));
    }

    @Test
    void slowAppFailsItsOwnJobsAndMakesTheListingIncompleteUntilItIsBack() {
        app("publish", SHOP);
        assertThat(rig.failureOf(rig.start(ANN, AppProvider.NAME, "pick@game/shop", "{'count':1}"))
                        .code())
                .isEqualTo(Code.TIMED_OUT);
        assertThat(listing().completion().incomplete())
                .containsExactly(new Listing.Incomplete(AppProvider.NAME, Provider.Gap.TIMED_OUT));
        assertThat(fetch()).isEmpty();
        assertThat(listing().complete()).isTrue();
        rig.pass(5000);
        assertThat(listing().complete()).isFalse();
    }

    @Test
    void panicCancelsCallsWithEffectsAndLeavesTheAppPublished() {
        app("publish", SHOP);
        Job pick = rig.start(ANN, AppProvider.NAME, "pick@game/shop", "{'count':1}");
        rig.session("panic");
        assertThat(Rig.whyCancelled(pick)).contains("panic");
        assertThat(fetch()).isEmpty();
        assertThat(listing().actions()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'id':'a'},{'id':'a'}]",
                "[{'id':'a/b'}]",
                "[{'id':'a','readable':true,'actions':[{'id':'read'}]}]",
                "[{'id':'a','actions':[{'id':'b','params':[{'name':'confirm'}]}]}]",
                "[{'id':'a','actions':[{'id':'b','params':[{'name':'n','type':'integer','minimum':0.2,'maximum':0.8}]}]}]"
            })
    void unsoundDirectoryIsRefusedWhole(String resources) {
        assertThat(rig.refusalOf(GAME, AppProvider.NAME, "publish", "{'resources':" + resources + "}")
                        .code())
                .isEqualTo(Code.INVALID_ARGUMENTS);
        assertThat(listing().actions()).isEmpty();
    }
}
