package dev.reins.platform;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Controls;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.Seat;
import dev.reins.platform.jna.LibC;
import dev.reins.platform.seat.Alarm;
import dev.reins.platform.seat.ParkingAlarm;
import dev.reins.platform.unix.Pam;
import dev.reins.platform.unix.Punctuality;
import dev.reins.platform.window.GameWindow;
import dev.reins.platform.window.Overlay;
import dev.reins.platform.x11.X11ControlsGrab;
import dev.reins.platform.x11.X11GameWindow;
import dev.reins.platform.x11.X11Hotkeys;
import dev.reins.platform.x11.X11Overlay;
import dev.reins.platform.x11.X11ReleaseOnlySeat;
import dev.reins.platform.x11.X11Seat;
import dev.reins.platform.x11.capture.X11Frames;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Linux, with X11 displays. */
final class LinuxPlatform implements Platform {
    private static final int M_TRIM_THRESHOLD = -1;
    private static final int M_MMAP_THRESHOLD = -3;
    private static final int MOST_KEPT_BYTES = 512 << 10;

    @Override
    public Optional<DisplayAddress> currentDisplay() {
        return Optional.ofNullable(System.getenv("DISPLAY"))
                .filter(name -> !name.isBlank())
                .map(DisplayAddress::named);
    }

    @Override
    public void showWindowsOn(DisplayAddress address) {
        LibC.setenv("DISPLAY", address.name(), true);
        address.authority().ifPresent(cookie -> LibC.setenv("XAUTHORITY", cookie.toString(), true));
    }

    @Override
    public Seat openSeat(DisplayAddress address) {
        return X11Seat.open(address, new X11Frames(address));
    }

    @Override
    public ReleaseOnlySeat openReleaseOnly(DisplayAddress address) {
        return new X11ReleaseOnlySeat(address);
    }

    @Override
    public Running onHotkeys(DisplayAddress address, List<ChordName> chords, Runnable struck) {
        return new X11Hotkeys(address, chords, struck)::close;
    }

    @Override
    public Running grabControls(DisplayAddress address, Controls controls) {
        return new X11ControlsGrab(address, controls)::close;
    }

    @Override
    public PasswordCheck passwordCheck() {
        return new Pam(System.getProperty("reins.pam.directory"));
    }

    @Override
    public Overlay openOverlay(DisplayAddress address) {
        return new X11Overlay(address);
    }

    @Override
    public GameWindow openGameWindow(DisplayAddress address, String title, int width, int height) {
        return new X11GameWindow(address, title, width, height);
    }

    @Override
    public Alarm openAlarm() {
        Punctuality.request();
        return new ParkingAlarm(Thread.currentThread());
    }

    /**
     * Unless they are set, glibc raises these limits to the size of the largest block yet freed. Each of its arenas then
     * keeps tens of megabytes for good, which no trimming reaches.
     */
    @Override
    public void returnFreedMemory() {
        LibC.mallopt(M_TRIM_THRESHOLD, MOST_KEPT_BYTES);
        LibC.mallopt(M_MMAP_THRESHOLD, MOST_KEPT_BYTES);
    }

    @Override
    public void leaveProcessGroup() {
        LibC.setsid();
    }

    @Override
    public Running holdLifeline(ByteBuffer shared) {
        return RobustMutex.hold(shared);
    }

    @Override
    public void awaitLifelineCut(ByteBuffer shared) {
        RobustMutex.awaitRelease(shared);
    }
}
