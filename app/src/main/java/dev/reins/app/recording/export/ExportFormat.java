package dev.reins.app.recording.export;

/** The files that a recording can be exported as. */
public enum ExportFormat {
    /** One JSON object a line, in time order, with each action tied to the frame before it. */
    JSONL,
    /** Chrome's JSON trace format, which Perfetto opens. */
    PERFETTO,
    GIF
}
