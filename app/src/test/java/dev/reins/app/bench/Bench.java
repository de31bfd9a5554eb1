package dev.reins.app.bench;

import dev.reins.app.testing.Folders;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the named sections, or all of them. A missed target is printed, and is no failure: machines differ. */
public final class Bench {
    private Bench() {}

    private static List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        sections.add(new InputSection(false));
        sections.add(new StopSection(false));
        sections.add(new TickSection());
        sections.add(new CostSection());
        sections.add(new CrowdSection());
        sections.add(new ConsoleSection());
        sections.add(new InputSection(true));
        sections.add(new StopSection(true));
        sections.add(new PanelsSection());
        sections.add(new DoorSection());
        sections.add(new WaysSection());
        sections.add(new AimSection());
        sections.add(new RecordingSection());
        sections.add(new ProvidersSection());
        sections.add(new SightSection());
        sections.add(new StartSection());
        return sections;
    }

    public static void main(String[] names) throws Exception {
        List<String> known = sections().stream().map(Section::name).toList();
        if (!known.containsAll(List.of(names))) {
            System.err.println("The benchmark's sections are: " + String.join(", ", known));
            System.exit(2);
        }
        System.out.printf(
                "%s %s, %d cores, Java %s, load %.1f%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Runtime.version().feature(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        long missed = 0;
        for (Section section : sections()) {
            if (names.length == 0 || List.of(names).contains(section.name())) {
                missed += run(section);
            }
        }
        System.out.println(missed == 0 ? "Every target was met." : "Rows that missed their target: " + missed);
        System.exit(0);
    }

    private static long run(Section section) throws Exception {
        Report report = new Report();
        Path scratch = Files.createTempDirectory("reins-bench");
        try {
            section.run(report, scratch);
        } finally {
            System.out.printf("%n## %s%n%n%s%n", section.name(), report.table());
            Folders.delete(scratch);
        }
        return report.missed();
    }
}
