package dev.reins.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.reins.app.testing.ServeCache;
import dev.reins.engine.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultRunTest {
    private static final List<Fault> ALL = List.of(Fault.values());

    @Test
    void reinsComesThroughEveryKindOfFault(@TempDir Path folder) throws Exception {
        assumeTrue(Sandbox.isPossible(), "this user cannot unshare");
        List<String> command = Java.command(Faults.class, System.getProperty("java.class.path"), ServeCache.handedOn());
        command.addAll(List.of("--seed", "1", "--count", String.valueOf(ALL.size())));
        Path output = folder.resolve("output");

        Process run = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            int status = run.waitFor();
            assertThat(status).as(Files.readString(output)).isZero();
            assertThat(output).content().contains(ALL.stream().map(Json::word).toList());
        } finally {
            run.destroyForcibly();
        }
    }

    @Test
    void aSeedGivesTheSameStepsAndAThousandPutEachFaultOnEachSeat() {
        List<Step> steps = Step.plan(7, 1000, ALL);

        assertThat(Step.plan(7, 100, ALL)).isEqualTo(steps.subList(0, 100)).isNotEqualTo(Step.plan(8, 100, ALL));
        assertThat(steps.stream()
                        .map(step -> List.of(step.fault(), step.seat()))
                        .distinct())
                .hasSize(2 * ALL.size());
    }
}
