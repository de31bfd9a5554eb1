package dev.reins.platform.x11;

import dev.reins.engine.seat.SeatContract;
import dev.reins.platform.testing.TestDisplay;

class ManagedX11SeatTest extends SeatContract {
    @Override
    protected Stage openStage() {
        return X11Stage.on(TestDisplay.start().withWindowManager());
    }
}
