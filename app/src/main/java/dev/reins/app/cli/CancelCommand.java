package dev.reins.app.cli;

import dev.reins.app.wire.client.Requests;
import dev.reins.app.wire.client.WireClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Cancel a job, and release what it holds.")
final class CancelCommand extends JobCommand {
    @Parameters(paramLabel = "ID", description = "The job's number, from its receipt.")
    private long job;

    /** However the job ended, it is over, as was asked. */
    @Override
    int run(WireClient engine) {
        printReceipt(settle(engine, Requests.cancel(job, waitMillis())));
        return SUCCESS;
    }
}
