package dev.reins.app.faults;

/** What can go wrong. A {@link Blow} deals it. */
enum Fault {
    KILL_CORE(2),
    END_CORE(1),
    FREEZE_CORE(5),
    KILL_GUARDIAN(3),
    FREEZE_GUARDIAN(1),
    KILL_BOTH(1),
    KILL_AGENT(4),
    FREEZE_AGENT(3),
    KILL_GAME(3),
    FREEZE_GAME(3),
    KILL_DISPLAY(1),
    FREEZE_DISPLAY(3),
    STUTTER(4),
    STEAL_FOCUS(8),
    STEAL_MID_REPEAT(2),
    PLAY_PERSON(4),
    FILL_DISK(2);

    /** Of a long run. Those that take seconds to mend have less. */
    final int share;

    Fault(int share) {
        this.share = share;
    }
}
