package dev.reins.app.cli;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Show where a job stands.")
final class StatusCommand extends JobCommand {
    @Parameters(paramLabel = "ID", description = "The job's number, from its receipt.")
    private long job;

    @Override
    int run(WireClient engine) {
        return show(settle(engine, Requests.status(job, waitMillis())));
    }
}
