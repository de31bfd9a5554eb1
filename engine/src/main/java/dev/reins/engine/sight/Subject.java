package dev.reins.engine.sight;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.SeatProbe;

/** The window that is being watched, with the means to look at it. */
public record Subject(long window, FrameSource frames, SeatProbe probe) {
    public Frame capture() {
        return frames.capture(window);
    }

    /** The window's size just now, as a rectangle at the origin. */
    public Rect bounds() {
        Rect area = probe.clientArea(window)
                .orElseThrow(() -> new Refusal(Code.NO_USABLE_FRAME, "The target window is gone."));
        return new Rect(0, 0, area.width(), area.height());
    }
}
