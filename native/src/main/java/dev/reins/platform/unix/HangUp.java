package dev.reins.platform.unix;

/** Tells a peer that has closed from one that has only finished sending. A read reports both as the end. */
public final class HangUp {
    private HangUp() {}

    /** Blocks until the socket is shut in both directions, by either end. */
    public static void await(int descriptor) {
        // A struct pollfd that asks for no events: POLLHUP and the errors are reported regardless.
        int[] watched = {descriptor, 0};
        while (UnixCalls.poll(watched, 1, -1) < 0) {
            Thread.onSpinWait(); // A signal interrupted the call.
        }
    }
}
