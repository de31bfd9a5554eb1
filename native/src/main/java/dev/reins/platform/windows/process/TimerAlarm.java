package dev.reins.platform.windows.process;

import dev.reins.engine.seat.SeatException;
import dev.reins.platform.seat.Alarm;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;

/** Sleeps on the high-resolution timer. The JVM's own waits follow the system's tick, of up to 15.6 ms. */
public final class TimerAlarm implements Alarm {
    private static final int CREATE_WAITABLE_TIMER_HIGH_RESOLUTION = 2;
    private static final int TIMER_MODIFY_STATE = 2;
    private static final int NANOS_PER_UNIT = 100;

    private final long[] wokenOrDue = new long[2];
    private final long[] due = new long[1];
    private boolean closed;

    public TimerAlarm() {
        wokenOrDue[0] = Kernel32.createEventW(0, false, false, null);
        wokenOrDue[1] = Kernel32.createWaitableTimerExW(
                0, 0, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_MODIFY_STATE | Kernel32.SYNCHRONIZE);
        if (wokenOrDue[1] == 0) {
            throw new SeatException(Win32.cannot("make a precise timer, which needs Windows 10 version 1803 or later"));
        }
    }

    @Override
    public void sleep(long nanos) {
        // A negative time is counted from now.
        due[0] = -Math.max(1, Math.ceilDiv(nanos, NANOS_PER_UNIT));
        if (Kernel32.setWaitableTimer(wokenOrDue[1], due, 0, 0, 0, false)) {
            Kernel32.waitForMultipleObjects(wokenOrDue.length, wokenOrDue, false, Kernel32.INFINITE);
        }
    }

    @Override
    public synchronized void wake() {
        if (!closed) {
            Kernel32.setEvent(wokenOrDue[0]);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        Kernel32.closeHandle(wokenOrDue[0]);
        Kernel32.closeHandle(wokenOrDue[1]);
    }
}
