package dev.reins.app.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Key;
import dev.reins.platform.testing.Person;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RangeTest {
    private static final double DEGREES_PER_COUNT = 0.05;

    private TestDisplay display;
    private Witness witness;
    private Person person;
    private RunningRange range;

    @BeforeEach
    void startTheRangeUnderAFrenchLayout() {
        display = TestDisplay.start().withLayout("fr");
        witness = new Witness(display);
        person = witness.remotePerson();
        range = RunningRange.on(display, "--sensitivity", "" + DEGREES_PER_COUNT, "--width", "640", "--height", "360");
    }

    @AfterEach
    void stop() {
        range.close();
        witness.close();
        display.close();
    }

    @Test
    void aPersonWinsByHittingEveryTargetAndWalkingToTheFinish() {
        person.tap(Button.LEFT);
        assertThat(range.await("a shot is fired", now -> now.shots() == 1).standing())
                .hasSize(6);

        for (RangeReport.Bearing target : range.report().standing()) {
            aimAt(target.yaw(), target.pitch());
            person.tap(Button.LEFT);
        }
        assertThat(range.await("all are hit", now -> now.standing().isEmpty()).won())
                .isFalse();
        aimAt(0, 0);
        person.press(Key.KEY_W);

        assertThat(range.await("the course is won", RangeReport::won).score()).isEqualTo(575);
    }

    @Test
    void theShopFreesTheMouseAndSellsWhatIsClicked() {
        person.tap(Key.KEY_B);
        range.await("the shop has freed the mouse", now -> now.shopOpen() && !now.captured());
        person.moveBy(300, 0);
        click("Ocean");
        click("Buy");
        click("Close");

        RangeReport after = range.await("the mouse is captured again", RangeReport::captured);
        assertThat(after.purchases()).containsExactly("Ocean");
        assertThat(after.yaw()).isZero();
        assertThat(after.shots()).isZero();
    }

    private void aimAt(double yaw, double pitch) {
        RangeReport before = range.report();
        person.moveBy((int) Math.round((yaw - before.yaw()) / DEGREES_PER_COUNT), (int)
                Math.round((before.pitch() - pitch) / DEGREES_PER_COUNT));
        RangeReport after = range.await("it has turned", now -> Math.abs(now.yaw() - yaw) < DEGREES_PER_COUNT);
        assertThat(after.pitch()).isCloseTo(pitch, within(DEGREES_PER_COUNT));
    }

    private void click(String label) {
        Point centre = range.report().button(label).centre();
        person.moveTo(centre.x(), centre.y());
        person.tap(Button.LEFT);
    }
}
