package dev.reins.app.console.testing;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.testing.Eventually;
import java.util.List;
import java.util.Map;

/** The range's shop, whose Buy button the default gates guard once it is marked. */
public final class Shop {
    private Shop() {}

    /** Opens it, marks the button, and returns where that is. */
    public static Rect open(RunningConsole console, WireClient agent, String subgoal) {
        agent.run("input", "press_key", Map.of("key", "KeyB", "subgoal", subgoal));
        Eventually.holds("the shop is open", () -> console.range().shopOpen());
        Rect buy = console.range().button("Buy");
        agent.run("screen", "observe", Map.of());
        Map<String, ?> mark =
                Map.of("label", "Buy", "x", buy.x(), "y", buy.y(), "width", buy.width(), "height", buy.height());
        agent.run("screen", "set_marks", Map.of("marks", List.of(mark)));
        return buy;
    }

    /** Returns the job, which waits at the gate. */
    public static long askToClick(WireClient agent, Rect button, String subgoal) {
        Point centre = button.centre();
        return agent.invoke("input", "click", Map.of("x", centre.x(), "y", centre.y(), "subgoal", subgoal), 0)
                .receipt()
                .brokerInvocationId();
    }
}
