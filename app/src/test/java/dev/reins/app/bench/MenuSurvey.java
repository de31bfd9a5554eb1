package dev.reins.app.bench;

import dev.reins.app.range.RunningRange;
import dev.reins.app.sight.View;
import dev.reins.app.testing.Doom;
import dev.reins.app.testing.RunningCore;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.sight.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How many entries of real menus the detector finds and reads. The entries are model-labelled, from screenshots. */
record MenuSurvey(Report report, Path scratch) {
    private record Entry(String label, Point middle) {}

    /** Returns the picture of the range's shop. */
    static Frame run(Report report, Path scratch) throws IOException {
        MenuSurvey survey = new MenuSurvey(report, scratch);
        Path home = Files.createDirectory(scratch.resolve("games"));
        survey.of(
                "Neverball's menu",
                List.of("env", "HOME=" + home, "SDL_AUDIODRIVER=dummy", "/usr/games/neverball"),
                null,
                """
                400 237 Play, 400 301 Replay, 400 365 Help, 400 429 Options, 400 493 Exit""");
        survey.of("GTK's widget factory", List.of("gtk3-widget-factory"), null, """
                561 27 Page 1, 682 27 Page 2, 803 27 Page 3, 463 78 togglebutton, 463 122 togglebutton, \
                463 166 togglebutton, 463 210 togglebutton, 427 254 Andrea, 418 298 Otto, 39 298 Left, 168 298 Middle, \
                281 298 Right, 450 342 Sans Regular 12, 428 430 (None), 463 473 link button, 79 380 checkbutton, \
                79 408 checkbutton, 79 436 checkbutton, 202 380 radiobutton, 202 408 radiobutton, 202 436 radiobutton""");
        survey.of("Freedoom's menu", Doom.command(home), "Escape", """
                400 213 New Game, 340 262 Options, 400 310 Load Game, 400 358 Save Game, 400 406 Read This!, 400 454 Quit Game""");
        return survey.of("the range's shop", RunningRange.command(home.resolve("report.json")), "KeyB", """
                414 272 Copper, 414 350 Ocean, 414 428 Ivory, 640 516 Buy, 864 516 Close""");
    }

    private Frame of(String menu, List<String> command, String key, String known) throws IOException {
        List<Entry> entries = Pattern.compile("(\\d+) (\\d+) ([^,]+)")
                .matcher(known)
                .results()
                .map(entry -> new Entry(
                        entry.group(3), new Point(Integer.parseInt(entry.group(1)), Integer.parseInt(entry.group(2)))))
                .toList();
        View view = look(command, key);
        int found = 0;
        int read = 0;
        for (Entry entry : entries) {
            List<View.Shown> own = view.marks().stream()
                    .filter(mark -> entries.stream()
                            .filter(any -> mark.box().contains(any.middle))
                            .toList()
                            .equals(List.of(entry)))
                    .toList();
            found += own.isEmpty() ? 0 : 1;
            read += own.stream().anyMatch(mark -> mark.label().equalsIgnoreCase(entry.label)) ? 1 : 0;
        }
        report.row("Found, of " + entries.size() + " in " + menu, Samples.of(100.0 * found / entries.size()))
                .unit("%");
        report.row("Read exactly, of " + entries.size() + " in " + menu, Samples.of(100.0 * read / entries.size()))
                .unit("%");
        return view.image();
    }

    private View look(List<String> command, String key) throws IOException {
        try (RunningCore core =
                RunningCore.playing(command, Files.createTempDirectory(scratch, "core"), RunningCore.TRUSTING)) {
            core.awaitSession("armed");
            WireClient agent = core.agent("reader");
            // Games load and fade in, and nothing tells when they have.
            agent.run("input", "wait", Map.of("duration_ms", 4000));
            if (key != null) {
                agent.run("input", "press_key", Map.of("key", key));
                agent.run("input", "wait", Map.of("duration_ms", 1000));
            }
            return View.of(agent, "marks", true, "draw_marks", false, "format", "png", "max_width", 4096);
        }
    }
}
