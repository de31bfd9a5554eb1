package dev.reins.app.bench;

import dev.reins.app.testing.Desk;
import dev.reins.app.testing.Usage;
import dev.reins.platform.testing.TestDisplay;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The stop and the door, with fifty agents calling as fast as they are answered. */
final class CrowdSection implements Section {
    private static final int AGENTS = 50;
    private static final int PANICS = 100;
    private static final int CALLS = 300;

    @Override
    public String name() {
        return "crowd";
    }

    @Override
    public void run(Report report, Path scratch) throws Exception {

        try (Desk desk = new Desk(TestDisplay.start(), scratch);
                Flood flood = new Flood(desk.core.instance().agentSocket(), AGENTS)) {
            Thread.sleep(Duration.ofSeconds(3));
            long before = flood.answers();
            long began = System.nanoTime();
            report.row("A 51st agent's round trip", Samples.timing(0, CALLS, () -> {
                desk.agent.state();
            }));
            Thread.sleep(Duration.ofSeconds(2));
            double perSecond = (flood.answers() - before) * 1e9 / (System.nanoTime() - began);
            report.row("Answers to all fifty", Samples.of(perSecond)).unit("a second");
            List<Process> spinners = StopSection.spin(desk, Runtime.getRuntime().availableProcessors());
            report.row("Panic key to last release, with every core busy too", StopSection.panics(desk, PANICS))
                    .p99AtMost(10);
            spinners.forEach(Process::destroyForcibly);
            report.row("Memory of serve", Samples.of(Usage.residentMegabytes(desk.core.pid())))
                    .unit("MB");
        }
    }
}
