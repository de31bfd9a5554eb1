package dev.reins.engine.sight;

/** A coarse copy of a frame, which is enough to tell how much has changed. */
public final class Glance {
    private static final int COLUMNS = 80;
    private static final int ROWS = 45;
    private static final int NOTICEABLE = 3;

    private final int[] cells;

    public Glance(Frame frame) {
        cells = AreaScaler.scale(frame, COLUMNS, ROWS);
    }

    /** The share of the picture, from 0 to 1, that looks different. */
    public double changeSince(Glance earlier) {
        int changed = 0;
        for (int i = 0; i < cells.length; i++) {
            if (Frame.difference(cells[i], earlier.cells[i]) >= NOTICEABLE) {
                changed++;
            }
        }
        return (double) changed / cells.length;
    }
}
