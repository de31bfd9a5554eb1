package dev.reins.platform;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.Controls;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.seat.Alarm;
import dev.reins.platform.window.GameWindow;
import dev.reins.platform.window.Overlay;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** This operating system's seats. The core and the guardian reach a display through nothing else. */
public interface Platform {
    /** Something that runs until it is closed. */
    interface Running extends AutoCloseable {
        @Override
        void close();
    }

    /** Throws {@link SeatException} where Reins cannot send input. */
    static Platform current() {
        return of(System.getProperty("os.name"));
    }

    static Platform of(String osName) {
        if (osName.equals("Linux")) {
            return new LinuxPlatform();
        }
        if (osName.startsWith("Windows")) {
            return new WindowsPlatform();
        }
        String system = osName.startsWith("Mac") ? "macOS" : osName;
        throw new SeatException("Reins cannot send input on " + system + ". Run it on Linux or Windows.");
    }

    /** For the few choices that a client makes, which needs no seat. */
    static boolean isWindows() {
        return System.getProperty("os.name").startsWith("Windows");
    }

    /** The display that this process was started on, if any. */
    Optional<DisplayAddress> currentDisplay();

    /** Makes this the display of this process's own windows. A window toolkit looks once, as it starts. */
    void showWindowsOn(DisplayAddress address);

    Seat openSeat(DisplayAddress address);

    ReleaseOnlySeat openReleaseOnly(DisplayAddress address);

    /** Calls back, on a thread of its own, whenever one of the chords is struck on a display that is not the seat. */
    Running onHotkeys(DisplayAddress address, List<ChordName> chords, Runnable struck);

    /** Keeps a display's keyboard and pointer from its windows, and reports them on a thread of its own. */
    Running grabControls(DisplayAddress address, Controls controls);

    /** The system's check of the user who runs Reins. */
    PasswordCheck passwordCheck();

    Overlay openOverlay(DisplayAddress address);

    /** A window for the practice range. */
    GameWindow openGameWindow(DisplayAddress address, String title, int width, int height);

    /** For the calling thread to sleep on. */
    Alarm openAlarm();

    /** Has the system get back what this process's native libraries free, from now on. */
    void returnFreedMemory();

    /** Takes this process out of its parent's group, so that Ctrl+C, Ctrl+Z or a group's kill does not reach it. */
    void leaveProcessGroup();

    /** Marks 64 bytes of shared memory as this process's, until it dies or closes the result. */
    Running holdLifeline(ByteBuffer shared);

    /** Returns at the first sign that the lifeline's holder has died, or let go. */
    void awaitLifelineCut(ByteBuffer shared);
}
