package dev.reins.app.bench;

import dev.reins.app.console.catalogue.Palette;
import dev.reins.app.console.testing.FxDisplay;
import dev.reins.app.console.testing.RunningConsole;
import dev.reins.app.wire.client.WireClient;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Finding an action among those that a game publishes. */
record CatalogueTrials(Report report, RunningConsole console) {
    private static final int SEARCHES = 20;

    void among(int count) {
        Stopwatch stopwatch = new Stopwatch(console);
        WireClient game = console.agent("game" + count);
        List<Map<String, String>> actions = IntStream.range(0, count)
                .mapToObj(i -> Map.of("id", "craft" + i, "title", titleOf(i), "risk", "write"))
                .toList();
        game.run("app-actions", "publish", Map.of("resources", List.of(Map.of("id", "bench", "actions", actions))));

        Samples openings = new Samples();
        for (int run = 0; run < 5; run++) {
            FxDisplay.run(console.context().dialogs()::closeAll);
            openings.add(stopwatch.until(
                    () -> Palette.show(console.context()),
                    () -> console.lookUp(".palette .action-title").isPresent()));
        }
        report.row("Opening the palette, with %,d published actions".formatted(count), openings);

        TextField search = (TextField) console.find(".palette .search");
        Samples searches = new Samples();
        for (int run = 0; run < SEARCHES; run++) {
            String title = titleOf(count - 1 - run * count / SEARCHES);
            searches.add(stopwatch.until(
                    () -> search.setText(title),
                    () -> console.lookUp(".palette .list-cell:selected .action-title")
                            .filter(best -> ((Label) best).getText().equals(title))
                            .isPresent()));
        }
        report.row("From typing to the best of them on show", searches);
        FxDisplay.run(console.context().dialogs()::closeAll);
        game.close();
    }

    private static String titleOf(int number) {
        return "Craft item %05d".formatted(number);
    }
}
