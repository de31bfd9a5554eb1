package dev.reins.platform.windows;

import com.sun.jna.WString;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.Seat;
import dev.reins.platform.Platform;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.testing.WitnessedStage;
import dev.reins.platform.windows.api.User32;

/** The real desktop around a Windows seat. Its person uses SendInput too, as a remote-control program would. */
record WindowsStage(WindowsWitness witness, Seat seat, long game, long otherWindow) implements WitnessedStage {
    static final Rect GAME = new Rect(100, 50, 800, 600);
    private static final long HWND_MESSAGE = -3;

    static WindowsStage open() {
        WindowsWitness witness = WindowsWitness.afresh();
        long other = witness.open("Other", new Rect(950, 50, 200, 200));
        long game = witness.openGame(GAME);
        Platform platform = Platform.current();
        return new WindowsStage(
                witness, platform.openSeat(platform.currentDisplay().orElseThrow()), game, other);
    }

    @Override
    public Rect gameArea() {
        return GAME;
    }

    /** A desktop outlives its programs, so the nearest thing is to lose the window that listens to it. */
    @Override
    public void loseDisplay() {
        User32.postMessageW(
                Search.findWindowExW(HWND_MESSAGE, 0, null, new WString(ListenerThread.TITLE)), User32.WM_CLOSE, 0, 0);
    }

    /** Wine 8 takes the right Shift for the left one unless it is sent as an extended key, which it is not. */
    @Override
    public boolean tellsApart(Input input) {
        return input != Key.SHIFT_RIGHT;
    }

    @Override
    public void close() {
        witness.clear();
    }

    private static final class Search {
        static {
            Libraries.bindCamelCase(Search.class, "user32", "");
        }

        static native long findWindowExW(long parent, long after, WString className, WString title);
    }
}
