package dev.reins.app.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A section's rows, printed as a Markdown table. */
final class Report {
    private static final List<String> HEADINGS =
            List.of("Work", "Runs", "Median", "p99", "Peer's median", "Ratio", "Target", "Result");

    private final List<Row> rows = new ArrayList<>();

    /** Adds a row, to which a peer and targets can be chained. */
    Row row(String work, Samples reins) {
        Row row = new Row(work, reins);
        rows.add(row);
        System.err.println("Measured: " + work);
        return row;
    }

    long missed() {
        return rows.stream().filter(row -> !row.isMet()).count();
    }

    String table() {
        List<List<String>> lines = new ArrayList<>(List.of(HEADINGS, Collections.nCopies(HEADINGS.size(), "---")));
        rows.forEach(row -> lines.add(row.cells()));
        StringBuilder table = new StringBuilder();
        for (List<String> line : lines) {
            for (int column = 0; column < line.size(); column++) {
                String cell = line.get(column);
                table.append("| ").append(cell).append(" ".repeat(widthOf(column, lines) - cell.length() + 1));
            }
            table.append("|\n");
        }
        return table.toString();
    }

    private static int widthOf(int column, List<List<String>> lines) {
        return lines.stream().mapToInt(line -> line.get(column).length()).max().orElseThrow();
    }
}
