package dev.reins.engine.broker;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shares out the room for running jobs. Names cost nothing, so neither a name nor a program can take it all. */
final class JobQuota {
    private static final int FOR_A_NAME = 256;
    private static final int FOR_A_PROGRAM = 2048;
    private static final int FOR_ALL = 4096;

    /** The second half of a shared limit is kept for names that have fewer jobs than this. */
    private static final int FEW = 8;

    private final Map<AgentId, Integer> byName = new HashMap<>();
    private final Map<String, Integer> byProgram = new HashMap<>();
    private int all;

    void requireRoomFor(Caller caller) {
        int ofName = byName.getOrDefault(caller.agent(), 0);
        int ofProgram = byProgram.getOrDefault(caller.credential(), 0);
        if (ofName >= FOR_A_NAME) {
            throw busy("an agent may have " + FOR_A_NAME);
        }
        if (ofProgram >= FOR_A_PROGRAM || all >= FOR_ALL) {
            throw busy("there is no room for another");
        }
        if (ofName >= FEW && (ofProgram >= FOR_A_PROGRAM / 2 || all >= FOR_ALL / 2)) {
            throw busy("while that is so, an agent may have " + FEW);
        }
    }

    void count(Caller caller, int change) {
        byName.merge(caller.agent(), change, JobQuota::sumUnlessNone);
        byProgram.merge(caller.credential(), change, JobQuota::sumUnlessNone);
        all += change;
    }

    private static @Nullable Integer sumUnlessNone(int count, int change) {
        return count + change == 0 ? null : count + change;
    }

    private static Refusal busy(String limit) {
        return new Refusal(Code.BUSY, "Too many jobs are under way; " + limit + ". Wait for some, or cancel them.");
    }
}
