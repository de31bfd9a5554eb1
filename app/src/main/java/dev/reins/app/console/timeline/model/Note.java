package dev.reins.app.console.timeline.model;

/** A state of the session, a prompt or a notice. */
public record Note(Tone tone, String title, String detail) implements Item {
    public enum Tone {
        ARMED,
        MANUAL,
        PAUSED,
        HALTED,
        PROMPT,
        NOTICE
    }
}
