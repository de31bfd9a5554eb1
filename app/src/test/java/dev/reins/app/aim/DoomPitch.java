package dev.reins.app.aim;

import dev.reins.app.sight.View;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.sight.Frame;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;

/** Doom's recordings hold no pitch. Its picture only slides, so the rows that it has slid by give the true angle. */
public final class DoomPitch {
    public static final String SETTING = "crispy_mouselook 1";

    /** Of the picture's height. The status bar takes the last 32 of Doom's 200 rows. */
    private static final double HORIZON = 84 / 200.0;

    private final WireClient agent;
    private final Frame level;
    private final int horizon;

    /** The camera must be level now. */
    public DoomPitch(WireClient agent) {
        this.agent = agent;
        level = picture();
        horizon = (int) (HORIZON * level.height());
    }

    /** Turns to this pitch, and returns the degrees by which it missed. */
    public double missOfTurnTo(double pitch) {
        agent.run("input", "turn", Map.of("pitch", pitch - degreesOf(rowsSlid())));
        return Math.abs(degreesOf(rowsSlid()) - pitch);
    }

    /** Looks at what is so many rows above the crosshair, and returns the degrees by which it missed. */
    public double missOfLookAt(int rowsUp) {
        double wanted = degreesOf(rowsSlid() + rowsUp);
        agent.run("input", "look_at", Map.of("x", level.width() / 2.0 - 0.5, "y", horizon - rowsUp - 0.5));
        return Math.abs(degreesOf(rowsSlid()) - wanted);
    }

    private double degreesOf(int rows) {
        return Math.toDegrees(Math.atan(rows / (level.width() / 2.0)));
    }

    private int rowsSlid() {
        Frame now = picture();
        return IntStream.rangeClosed(-horizon, horizon)
                .boxed()
                .min(Comparator.comparingDouble(rows -> difference(now, rows)))
                .orElseThrow();
    }

    /** In the left third, which has no weapon in it. */
    private double difference(Frame now, int rows) {
        return IntStream.range(Math.max(0, -rows), 2 * horizon - Math.max(0, rows))
                .flatMap(y -> IntStream.iterate(0, x -> x < level.width() / 3, x -> x + 7)
                        .map(x -> Frame.difference(level.pixel(x, y), now.pixel(x, y + rows))))
                .average()
                .orElseThrow();
    }

    private Frame picture() {
        return View.of(agent, "format", "png").image();
    }
}
