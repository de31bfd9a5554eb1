package dev.reins.app.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.reins.app.sight.Menus.Style;
import dev.reins.app.testing.Desk;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.platform.testing.Poster;
import dev.reins.platform.testing.Seen;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Through the socket of a real core, on a window that shows what the test says. */
class ObservingTest {
    private static final Rect PLAY = new Rect(60, 100, 240, 64);
    private static final Rect BUY = new Rect(312, 100, 240, 64);
    private static final Rect QUIT = new Rect(60, 200, 240, 64);
    private static final Rect SCENERY = new Rect(600, 450, 90, 60);

    private static Desk desk;
    private static int menus;

    private WireClient agent;
    private Gatehouse gates;
    private int seed;

    @BeforeAll
    static void start(@TempDir Path home) {
        desk = new Desk(TestDisplay.start(), home);
    }

    @AfterAll
    static void stop() {
        desk.close();
    }

    @BeforeEach
    void showAMenuToANewAgent(TestInfo test) {
        agent = desk.core.agent("agent " + menus++);
        gates = new Gatehouse(desk.core, agent);
        seed = test.getDisplayName().length() % 2;
        show(menu("Play", "Buy"));
        desk.witness.forget();
    }

    @Test
    void aPngHasTheWindowsExactPixelsAndEachLookSaysHowMuchChanged() {
        View first = View.of(agent, "format", "png");
        View same = View.of(agent, "settle_ms", 5000);
        show(menu("Load", "Buy"));
        View other = View.of(agent);

        assertThat(Arrays.mismatch(
                        first.image().pixels(), menu("Play", "Buy").frame().pixels()))
                .isEqualTo(-1);
        assertThat(first.changed()).isNull();
        assertThat(same.changed()).isZero();
        assertThat(same.settled()).isTrue();
        assertThat(other.changed()).isBetween(0.001, 0.03);
        assertThat(other.pointerCaptured()).isFalse();
    }

    @Test
    void coordinatesFollowTheScaleACropAMoveAndAResize() {
        View half = View.of(agent, "max_width", 400);
        View crop = View.of(
                agent, "format", "png", "region_x", 300, "region_y", 200, "region_width", 50, "region_height", 40);
        assertThat(half.scale()).isEqualTo(0.5);
        assertThat(crop.image().pixels())
                .isEqualTo(menu("Play", "Buy")
                        .frame()
                        .crop(new Rect(600, 400, 100, 80))
                        .pixels());

        desk.witness.moveWindow(desk.game, 37, 21);
        assertThat(pointedAt("x", 350, "y", 250)).isEqualTo(new Point(701, 501));
        assertThat(pointedAt("x", 7, "y", 9, "observation", crop.observation())).isEqualTo(new Point(607, 409));
        assertThat(refusal("input", "click", "x", 400, "y", 10)).isEqualTo(Code.OUT_OF_BOUNDS);

        Poster.show(desk.witness, desk.game, Poster.noise(1, 400, 300));
        assertThat(pointedAt("x", 350, "y", 250)).isEqualTo(new Point(350, 250));
    }

    @Test
    void marksComeInReadingOrderAndAreDrawnOnlyOnRequest() {
        View drawn = View.of(agent, "marks", true, "format", "png");
        View clean = View.of(agent, "marks", true, "draw_marks", false, "format", "png");

        assertThat(drawn.marks())
                .extracting(View.Shown::mark, View.Shown::label)
                .containsExactly(tuple(1, "Play"), tuple(2, "Buy"), tuple(3, "Quit"));
        Rect box = drawn.mark("Quit").box();
        assertThat(drawn.image().pixel(box.x() - 1, box.y()))
                .isNotEqualTo(clean.image().pixel(box.x() - 1, box.y()));
        assertThat(Arrays.mismatch(
                        clean.image().pixels(), menu("Play", "Buy").frame().pixels()))
                .isEqualTo(-1);
    }

    @Test
    void aMarkSurvivesAHighlightButNotOtherWordsOrAResize() {
        int play = View.of(agent, "marks", true).mark("Play").mark();
        Menus hovered = menu("Play", "Buy");
        hovered.hovered("Play", PLAY);

        show(hovered);
        assertThat(PLAY.contains(pointedAt("mark", play))).isTrue();
        show(menu("Load", "Buy"));
        assertThat(refusal("input", "click", "mark", play)).isEqualTo(Code.STALE_OBSERVATION);
        Poster.show(desk.witness, desk.game, menu("Play", "Buy").frame().crop(new Rect(0, 0, 790, 600)));
        assertThat(refusal("input", "click", "mark", play)).isEqualTo(Code.STALE_OBSERVATION);
        assertThat(refusal("input", "click", "mark", 99)).isEqualTo(Code.UNKNOWN_MARK);
    }

    @Test
    void anAgentsMarksAddAGateAndNeverRemoveOne() {
        View.of(agent);
        JsonNode marks =
                agent.run("screen", "set_marks", Map.of("marks", List.of(box("Delete", QUIT), box("Harmless", BUY))));
        assertThat(marks.path("marks")
                        .valueStream()
                        .map(mark -> mark.path("mark").asInt()))
                .containsExactly(2, 1);

        gates.assertGated("mark", 1);
        gates.assertGated("mark", 2);
        agent.run("screen", "set_marks", Map.of("marks", List.of(box("Mine", QUIT))));
        gates.assertGated("mark", 1);
        assertThat(desk.witness.events(Seen.Kind.BUTTON_DOWN)).isEmpty();

        assertThat(View.of(agent, "marks", true).mark("Mine").source()).isEqualTo("caller");
    }

    @Test
    void aDragThatOnlyCrossesAGatedButtonWaitsForAPerson() {
        int y = BUY.centre().y();
        agent.run("input", "drag", Desk.args("from_x", 100, "from_y", y, "to_x", 100, "to_y", 500));
        desk.witness.forget();

        long job = gates.stoppedIn("drag", "from_x", 280, "from_y", y, "to_x", 640, "to_y", y);

        assertThat(Gatehouse.codeOf(gates.answer("reject", job))).isEqualTo(Code.CONFIRMATION_REJECTED);
        assertThat(desk.witness.events(Seen.Kind.BUTTON_DOWN)).isEmpty();
    }

    @Test
    void aMarkOfSomethingThatHasGoneGatesNothing() {
        View.of(agent, "marks", true).mark("Buy");
        show(menu("Play", "Next"));

        gates.assertPasses("x", BUY.centre().x(), "y", BUY.centre().y());
    }

    @Test
    void anApprovalDoesNotCarryOverToAnotherButtonInTheSamePlace() {
        long job = gates.stopped("x", BUY.x() + 3, "y", BUY.y() + 3);
        show(menu("Play", "Sell all"));

        assertThat(Gatehouse.codeOf(gates.answer("approve", job))).isEqualTo(Code.STALE_OBSERVATION);
        assertThat(desk.witness.events(Seen.Kind.BUTTON_DOWN)).isEmpty();
    }

    @Test
    void aSupervisorsRegionIsAMarkAndAGateThatOnlyTheOwnerCanRemove() {
        WireClient owner = desk.core.owner();
        int region = owner.run(
                        "screen",
                        "add_region",
                        Desk.args("label", "Trade post", "x", 0.75, "y", 0.75, "width", 0.125, "height", 0.125))
                .path("region")
                .asInt();

        assertThat(View.of(agent, "marks", true).mark("Trade post").box()).isEqualTo(new Rect(600, 450, 100, 75));
        gates.assertGated("x", SCENERY.centre().x(), "y", SCENERY.centre().y());
        assertThat(refusal("screen", "remove_region", "region", region)).isEqualTo(Code.UNKNOWN_ACTION);

        desk.core.arm(desk.otherWindow);
        assertThat(refusal("input", "click", "x", 1, "y", 1)).isEqualTo(Code.STALE_OBSERVATION);
        owner.run("screen", "list_regions", Map.of());
        desk.core.arm(desk.game);
        assertThat(owner.run("screen", "list_regions", Map.of()).path("regions"))
                .hasSize(1);
        owner.run("screen", "remove_region", Map.of("region", region));
        gates.assertPasses("x", SCENERY.centre().x(), "y", SCENERY.centre().y());
    }

    @Test
    void onlyTheOwnerObservesWhileAPersonHasTheControls() {
        desk.witness.person().tap(Key.KEY_A);
        desk.core.awaitSession("paused: human_input");
        try {
            assertThat(refusal("screen", "observe")).isEqualTo(Code.NOT_ARMED);
            assertThat(View.of(desk.core.owner()).width()).isEqualTo(800);
        } finally {
            desk.core.resume();
        }
    }

    private Menus menu(String first, String second) {
        Menus menu = new Menus(seed, Style.FILLED, 800, 600);
        menu.button(first, PLAY);
        menu.button(second, BUY);
        menu.button("Quit", QUIT);
        return menu;
    }

    private static void show(Menus menu) {
        Poster.show(desk.witness, desk.game, menu.frame());
    }

    private static Object box(String label, Rect box) {
        return Desk.args("label", label, "x", box.x(), "y", box.y(), "width", box.width(), "height", box.height());
    }

    private Point pointedAt(Object... target) {
        agent.run("input", "move_pointer", Desk.args(target));
        Rect area = desk.witness.clientArea(desk.game);
        return desk.witness.pointer().plus(-area.x(), -area.y());
    }

    private Code refusal(String provider, String action, Object... arguments) {
        return catchThrowableOfType(Refusal.class, () -> agent.run(provider, action, Desk.args(arguments)))
                .code();
    }
}
