package dev.reins.platform.windows;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.seat.Hotkeys;
import dev.reins.platform.seat.HotkeyEvents;
import java.util.List;

/** Listens for some chords on the desktop, and does nothing else there. */
public final class WindowsHotkeys implements AutoCloseable {
    private final WindowsListener listener;

    public WindowsHotkeys(List<ChordName> chords, Runnable struck) {
        listener = WindowsListener.start(
                InputBatch.newSignature(), new HotkeyEvents(new Hotkeys(chords, new Layouts().current()), struck));
    }

    @Override
    public void close() {
        listener.close();
    }
}
