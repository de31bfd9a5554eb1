package dev.reins.platform;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Controls;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.seat.Alarm;
import dev.reins.platform.window.GameWindow;
import dev.reins.platform.window.Overlay;
import dev.reins.platform.windows.WindowsGameWindow;
import dev.reins.platform.windows.WindowsHotkeys;
import dev.reins.platform.windows.WindowsOverlay;
import dev.reins.platform.windows.WindowsReleaseOnlySeat;
import dev.reins.platform.windows.WindowsSeat;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.process.Lifeline;
import dev.reins.platform.windows.process.Logon;
import dev.reins.platform.windows.process.TimerAlarm;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Windows, whose one seat is the desktop of this process's session. */
final class WindowsPlatform implements Platform {
    private static final DisplayAddress DESKTOP = DisplayAddress.named("desktop");

    @Override
    public Optional<DisplayAddress> currentDisplay() {
        return Optional.of(DESKTOP);
    }

    @Override
    public void showWindowsOn(DisplayAddress address) {
        requireDesktop(address);
    }

    @Override
    public Seat openSeat(DisplayAddress address) {
        requireDesktop(address);
        return WindowsSeat.open();
    }

    @Override
    public ReleaseOnlySeat openReleaseOnly(DisplayAddress address) {
        requireDesktop(address);
        return new WindowsReleaseOnlySeat();
    }

    @Override
    public Running onHotkeys(DisplayAddress address, List<ChordName> chords, Runnable struck) {
        requireDesktop(address);
        return new WindowsHotkeys(chords, struck)::close;
    }

    @Override
    public Running grabControls(DisplayAddress address, Controls controls) {
        throw new SeatException("On Windows the game is on your own desktop. To take over, just use its window.");
    }

    @Override
    public Overlay openOverlay(DisplayAddress address) {
        requireDesktop(address);
        return new WindowsOverlay();
    }

    @Override
    public GameWindow openGameWindow(DisplayAddress address, String title, int width, int height) {
        requireDesktop(address);
        return new WindowsGameWindow(title, width, height);
    }

    @Override
    public Alarm openAlarm() {
        return new TimerAlarm();
    }

    /** Ctrl+C, and closing a terminal, reach every process that shares its console. */
    @Override
    public void leaveProcessGroup() {
        Kernel32.freeConsole();
    }

    @Override
    public Running holdLifeline(ByteBuffer shared) {
        return Lifeline.hold(shared)::run;
    }

    @Override
    public void awaitLifelineCut(ByteBuffer shared) {
        Lifeline.awaitCut(shared);
    }

    @Override
    public PasswordCheck passwordCheck() {
        return new Logon();
    }

    private static void requireDesktop(DisplayAddress address) {
        if (!address.equals(DESKTOP)) {
            throw new SeatException("Windows has no display " + Excerpt.of(address.name())
                    + ", only the desktop. Leave out --display.");
        }
    }

    /** Its heap does so by itself. */
    @Override
    public void returnFreedMemory() {}
}
