package dev.reins.app.console.timeline.model;

final class Search {
    private Search() {}

    /** The first index whose value exceeds the bound. Unlike the library's search, it is exact among equal values. */
    static int firstAbove(long[] sorted, int size, long bound) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] > bound) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
