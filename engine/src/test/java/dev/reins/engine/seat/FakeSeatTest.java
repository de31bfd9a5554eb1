package dev.reins.engine.seat;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import java.util.Set;

class FakeSeatTest extends SeatContract {
    @Override
    protected Stage openStage() {
        return new FakeStage(new FakeSeat());
    }

    private record FakeStage(FakeSeat seat) implements Stage {
        @Override
        public long game() {
            return FakeSeat.GAME;
        }

        @Override
        public Rect gameArea() {
            return new Rect(100, 50, 800, 600);
        }

        @Override
        public long otherWindow() {
            return FakeSeat.OTHER;
        }

        @Override
        public void focus(long window) {
            seat.focus(window);
        }

        @Override
        public void destroy(long window) {
            seat.destroy(window);
        }

        @Override
        public void cover(Rect screenArea) {
            seat.cover(screenArea);
        }

        @Override
        public void capturePointer() {
            seat.capturePointer(true);
        }

        @Override
        public void personPresses(Input input) {
            seat.personPresses(input);
        }

        @Override
        public void personReleases(Input input) {
            seat.personReleases(input);
        }

        @Override
        public void personMoves() {
            seat.personMoves(1, 1);
        }

        @Override
        public Set<Input> down() {
            return seat.down();
        }

        @Override
        public void loseDisplay() {
            seat.loseDisplay();
        }

        @Override
        public void close() {}
    }
}
