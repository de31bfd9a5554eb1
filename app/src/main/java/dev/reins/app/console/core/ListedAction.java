package dev.reins.app.console.core;

import dev.reins.engine.action.Row;

/** A row, and the revision of the listing that showed it. */
public record ListedAction(Row row, String revision) {}
