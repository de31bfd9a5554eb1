package dev.reins.guardian;

import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.ReleaseOnlySeat;
import dev.reins.engine.seat.SeatException;
import dev.reins.engine.shared.HaltCause;
import dev.reins.engine.shared.SharedState;
import dev.reins.platform.shared.SharedFile;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides when to let go of what the core has published as held. */
final class Guardian {
    private static final long ARMED_ROUND_NANOS = 8_000_000;
    private static final long IDLE_ROUND_NANOS = 25_000_000;

    private final SharedFile file;
    private final SharedState state;
    private final Function<DisplayAddress, ReleaseOnlySeat> opener;
    private final List<ChordName> panicKeys;
    private final StallWatch stalls = new StallWatch();
    private final AtomicReferenceArray<@Nullable Post> posts = new AtomicReferenceArray<>(SharedFile.SLOTS);
    private final long[] serials = new long[SharedFile.SLOTS];
    private final InputSet held = new InputSet();
    private volatile long handledHaltWord;

    Guardian(SharedFile file, Function<DisplayAddress, ReleaseOnlySeat> opener, List<ChordName> panicKeys) {
        this.file = file;
        this.opener = opener;
        this.panicKeys = panicKeys;
        state = file.state();
    }

    /** Reads the shared file once, and returns how long to wait before doing so again. */
    long makeRound(long nowNanos) {
        long target = state.target();
        if (stalls.findsStall(state.heartbeat(), target != 0, nowNanos)) {
            halt(HaltCause.STALL);
        }
        long haltWord = state.haltWord();
        if (SharedState.isHalted(haltWord) && haltWord != handledHaltWord) {
            handledHaltWord = haltWord;
            letGo();
        }
        for (int slot = 0; slot < SharedFile.SLOTS; slot++) {
            Post post = man(slot);
            if (post != null) {
                post.watch(slot == file.currentSlot() ? target : 0);
            } else if (slot == file.currentSlot() && target != 0 && !state.isHalted()) {
                state.halt(serials[slot] == 0 ? HaltCause.TARGET_GONE : HaltCause.GUARDIAN_LOST);
            }
        }
        file.setPulse(file.pulse() + 1);
        return target == 0 ? IDLE_ROUND_NANOS : ARMED_ROUND_NANOS;
    }

    /**
     * The flag goes first, so that a core that is still running presses nothing behind the releases. A cause that the
     * core saw first is not raised again, which would call off the owner's resume.
     */
    void halt(HaltCause cause) {
        if (!cause.isIn(state.haltWord())) {
            state.halt(cause);
        }
        handledHaltWord = state.haltWord();
        letGo();
    }

    void focusLeft(long window) {
        if (window == state.target()) {
            letGo();
        }
    }

    /** Returns whether nothing that was published can still be down. */
    synchronized boolean letGo() {
        state.readHeld(held);
        Post post = posts.get(file.currentSlot());
        return held.isEmpty() || (post != null && post.release(held));
    }

    /** Follows the core in opening and closing the slot's seat. */
    private @Nullable Post man(int slot) {
        long serial = file.serial(slot);
        if (serial != serials[slot]) {
            serials[slot] = serial;
            Post left = posts.getAndSet(slot, serial == 0 ? null : open(file.address(slot)));
            if (left != null) {
                left.close();
            }
            file.setAnswer(slot, posts.get(slot) == null ? -serial : serial);
        }
        return posts.get(slot);
    }

    private @Nullable Post open(DisplayAddress address) {
        try {
            ReleaseOnlySeat seat = opener.apply(address);
            Post post = new Post(seat, panicKeys, this);
            Rehearsal.run(seat, panicKeys);
            seat.listen(post);
            return post;
        } catch (SeatException e) {
            System.getLogger("dev.reins.guardian")
                    .log(System.Logger.Level.WARNING, "The guardian cannot watch a seat: {0}", e.getMessage());
            return null;
        }
    }
}
