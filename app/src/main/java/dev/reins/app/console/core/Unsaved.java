package dev.reins.app.console.core;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** Knows which pages hold edits that closing the console would lose. */
public final class Unsaved {
    private final Map<String, BooleanSupplier> pages = new TreeMap<>();

    public void watch(String page, BooleanSupplier hasEdits) {
        pages.put(page, hasEdits);
    }

    public List<String> pages() {
        return pages.entrySet().stream()
                .filter(page -> page.getValue().getAsBoolean())
                .map(Map.Entry::getKey)
                .toList();
    }
}
