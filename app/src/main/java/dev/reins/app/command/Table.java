package dev.reins.app.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Aligned columns of harmless text. */
public final class Table {
    private static final int MAX_PADDED_WIDTH = 64;

    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    public Table(String... headings) {
        widths = new int[headings.length];
        add(headings);
    }

    public void add(String... cells) {
        List<String> row = new ArrayList<>();
        for (int i = 0; i < widths.length; i++) {
            row.add(Harmless.line(cells[i]));
            widths[i] = Math.clamp(row.get(i).length(), widths[i], MAX_PADDED_WIDTH);
        }
        rows.add(row);
    }

    public void print(PrintWriter out) {
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(row.get(i))
                        .repeat(' ', Math.max(0, widths[i] - row.get(i).length()) + 2);
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
