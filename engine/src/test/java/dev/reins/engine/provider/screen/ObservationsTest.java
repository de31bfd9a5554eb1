package dev.reins.engine.provider.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.FakeSeat;
import dev.reins.engine.seat.WindowInfo;
import dev.reins.engine.session.Game;
import dev.reins.engine.session.Place;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Glance;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObservationsTest {
    private static final Game GAME = new Game(
            new Place(new FakeSeat(), false),
            new WindowInfo(FakeSeat.GAME, "game", "Game", true, 0),
            Profile.plain("game"));
    private static final Rect WINDOW = new Rect(0, 0, 3840, 2160);
    private static final Glance GLANCE = new Glance(new Frame(1, 1, new int[1], 0));
    private static final AgentId AGENT = AgentId.named("agent");
    private static final int BUDGET = 1_000_000;

    private final Observations observations = new Observations(BUDGET);
    private long lastId;

    @Test
    void theLastEightStayAndSoDoesTheLatestWholeOneBehindAnyNumberOfCrops() {
        long whole = observe(AGENT, WINDOW, 10);
        long ninthLast = observe(AGENT, new Rect(5, 5, 50, 50), 10);
        for (int i = 0; i < 8; i++) {
            observe(AGENT, new Rect(5, 5, 50, 50), 10);
        }

        assertThat(observations.find(AGENT, null).orElseThrow().id()).isEqualTo(whole);
        assertThat(observations.find(AGENT, ninthLast + 1)).isPresent();
        assertStale(AGENT, ninthLast);
        assertStale(AgentId.named("other"), whole);
    }

    @Test
    void overTheBudgetTheGreediestCallersGiveWay() {
        long modest = observe(AGENT, WINDOW, 1000);
        for (int i = 0; i < 400; i++) {
            observe(AgentId.named("greedy " + i % 50), WINDOW, 100_000);
        }

        assertThat(observations.all().stream().mapToLong(Observation::bytes).sum())
                .isLessThanOrEqualTo(BUDGET);
        assertThat(observations.find(AGENT, modest)).isPresent();
    }

    @Test
    void aCallerWhoseObservationWasDroppedIsNotTakenToMeanWindowPixels() {
        observe(AGENT, WINDOW, 2 * BUDGET);

        assertStale(AGENT, null);
    }

    private long observe(AgentId agent, Rect shown, int bytes) {
        Transform transform = new Transform(WINDOW, shown, new Rect(0, 0, 1280, 720));
        observations.add(
                agent,
                new Observation(++lastId, GAME, transform, new Snapshot(new byte[bytes], 0), List.of(), List.of()),
                GLANCE);
        return lastId;
    }

    private void assertStale(AgentId agent, Long id) {
        assertThatThrownBy(() -> observations.find(agent, id))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(Code.STALE_OBSERVATION));
    }
}
