package dev.reins.app.doctor;

import dev.reins.app.command.Failure;
import dev.reins.app.command.Table;
import dev.reins.app.instance.InstanceOption;
import dev.reins.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(description = "Check this machine, and name the fix for each problem.")
public final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private InstanceOption instance;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        Table table = new Table("CHECK", "RESULT", "DETAIL");
        boolean healthy = true;
        List<Check> checks = new ArrayList<>(new MachineChecks(instance.instance()).all());
        checks.addAll(new InstanceChecks(instance.instance()).all());
        for (Check check : checks) {
            Finding finding = check.run();
            table.add(check.name(), Json.word(finding.level()), finding.text());
            healthy &= finding.level() != Finding.Level.PROBLEM;
        }
        table.print(spec.commandLine().getOut());
        return healthy ? 0 : Failure.REFUSED;
    }
}
