package dev.reins.engine.session;

public enum State {
    IDLE,
    ARMED,
    PAUSED,
    MANUAL,
    HALTED
}
