package dev.reins.platform.seat;

import java.util.concurrent.locks.LockSupport;

/** The JVM's own, for a system on which that is precise. */
public final class ParkingAlarm implements Alarm {
    private final Thread sleeper;

    public ParkingAlarm(Thread sleeper) {
        this.sleeper = sleeper;
    }

    @Override
    public void sleep(long nanos) {
        LockSupport.parkNanos(nanos);
    }

    @Override
    public void wake() {
        LockSupport.unpark(sleeper);
    }

    @Override
    public void close() {}
}
