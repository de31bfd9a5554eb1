package dev.reins.engine.broker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Rig;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobQuotaTest {
    private final Rig rig = Rig.with().idle();

    /** Returns how many jobs it got to open. */
    private int flood(String name, String program) {
        int opened = 0;
        try {
            for (; opened < 10_000; opened++) {
                rig.start(new Caller(AgentId.named(name), program, 7), "session", "wait_armed", "{}");
            }
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(Code.BUSY);
        }
        return opened;
    }

    private int floodUnderNames(int names, String program) {
        return IntStream.range(0, names).map(i -> flood(program + i, program)).sum();
    }

    @Test
    void sixteenNamesLeaveRoomForAnotherAgentOfTheirOwnProgram() {
        assertThat(flood("first", "/bin/python")).isEqualTo(256);
        floodUnderNames(15, "/bin/python");
        assertThat(flood("late", "/bin/python")).isEqualTo(8);
    }

    @Test
    void oneProgramLeavesRoomForOthersUnderAnyNumberOfNames() {
        assertThat(floodUnderNames(300, "/bin/python")).isEqualTo(2048);
        assertThat(flood("late", "/bin/node")).isEqualTo(8);
    }

    @Test
    void whenAllRoomIsTakenStopsAndTheOwnerGoOnAndEndedJobsMakeRoom() {
        floodUnderNames(300, "/bin/python");
        floodUnderNames(300, "/bin/node");
        assertThat(flood("late", "/bin/ruby")).isZero();
        rig.resultOf(rig.input("release_all", "{}"));
        rig.resultOf(rig.arm());
        assertThat(flood("late", "/bin/ruby")).isEqualTo(10_000);
    }
}
