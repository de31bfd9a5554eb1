package dev.reins.app.console.timeline.model;

/** What a span stands for. */
public sealed interface Item permits CallRecord, Note {
    String title();
}
