package dev.reins.platform.windows;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.Modifier;
import dev.reins.engine.input.ScrollDirection;
import dev.reins.engine.seat.InputSink;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;
import dev.reins.platform.windows.process.WindowsProcess;
import java.util.Comparator;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes input with SendInput. Windows takes none while an elevated program or a secure desktop is in front, so a
 * release made then stays owed, and is sent again as soon as it can be.
 */
final class WindowsSink implements InputSink {
    private static final long RETRY_NANOS = 20_000_000;
    /** In a key message: a repeat count of one, and the bits for "was down" and "goes up". */
    private static final long KEY_WENT_UP = 0xC000_0001L;

    private final InputBatch batch;
    private final InputBatch retries;
    private final InputSet down = new InputSet();
    private final InputSet released = new InputSet();
    private final InputSet owed = new InputSet();
    private boolean onlyReleases = true;
    private boolean retrying;
    private volatile long target;

    WindowsSink(int signature) {
        batch = new InputBatch(signature);
        retries = new InputBatch(signature);
    }

    /** Names the window that must hear of each key's release, even once it has lost the focus. */
    void aimAt(long window) {
        target = window;
    }

    synchronized boolean holds(Input input) {
        return down.contains(input);
    }

    synchronized boolean owesNothing() {
        return owed.isEmpty();
    }

    /** Queues these releases, and sends none. */
    synchronized void rehearse(InputSet inputs) {
        releaseAll(inputs);
        released.clear();
        batch.discard();
        flush();
    }

    @Override
    public synchronized void press(Input input) {
        room().set(input, true);
        onlyReleases = false;
        down.add(input);
        released.remove(input);
        owed.remove(input);
    }

    @Override
    public synchronized void release(Input input) {
        room().set(input, false);
        down.remove(input);
        released.add(input);
    }

    @Override
    public synchronized void moveBy(int dx, int dy) {
        room().moveBy(dx, dy);
        onlyReleases = false;
    }

    @Override
    public synchronized void moveTo(int screenX, int screenY) {
        room().moveTo(screenX, screenY);
        onlyReleases = false;
    }

    @Override
    public synchronized void scroll(ScrollDirection direction) {
        room().scroll(direction);
        onlyReleases = false;
    }

    @Override
    public synchronized void flush() {
        boolean taken = batch.send();
        String refusal = taken || onlyReleases ? null : Win32.cannot("send input");
        onlyReleases = true;
        if (!released.isEmpty()) {
            followUp(taken);
            released.clear();
        }
        if (refusal != null) {
            throw new SeatException(refusal);
        }
    }

    private void followUp(boolean taken) {
        long window = target;
        long foreground = User32.getForegroundWindow();
        if (taken && window != 0 && foreground == window) {
            return;
        }
        if (window != 0) {
            tell(window);
        }
        if (!taken || swallowsInput(foreground)) {
            owed.addAll(released);
            if (!retrying) {
                retrying = true;
                Thread.ofPlatform().daemon().name("reins-owed-releases").start(this::keepTrying);
            }
        }
    }

    /** A release goes where the focus is, and a game that ignores losing the focus would walk on without it. */
    private void tell(long window) {
        long layout = User32.getKeyboardLayout(User32.getWindowThreadProcessId(window, null));
        for (Input input : released.toList()) {
            if (input instanceof Key key) {
                long details =
                        KEY_WENT_UP | (ScanCodes.of(key) & 0xFFL) << 16 | (ScanCodes.isExtended(key) ? 1L << 24 : 0);
                User32.postMessageW(window, User32.WM_KEYUP, VirtualKeys.inMessages(key, layout), details);
            }
        }
    }

    private void keepTrying() {
        do {
            LockSupport.parkNanos(RETRY_NANOS);
        } while (!settle());
    }

    private synchronized boolean settle() {
        if (!swallowsInput(User32.getForegroundWindow())) {
            owed.toList().stream()
                    .sorted(Comparator.comparing(Modifier::isModifier))
                    .forEach(input -> retries.set(input, false));
            if (retries.send()) {
                owed.clear();
            }
        }
        retrying = !owed.isEmpty();
        return !retrying;
    }

    private static boolean swallowsInput(long foreground) {
        return foreground != 0 && !WindowsProcess.behind(foreground).takesOurInput();
    }

    private InputBatch room() {
        if (batch.isFull()) {
            flush();
        }
        return batch;
    }
}
