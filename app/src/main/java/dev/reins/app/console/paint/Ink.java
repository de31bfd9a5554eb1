package dev.reins.app.console.paint;

/** The roles that drawings take their colours from. */
public final class Ink {
    public static final String GROUND = "-color-bg-default";
    public static final String RAISED = "-color-bg-subtle";
    public static final String RULE = "-color-border-muted";
    public static final String EDGE = "-color-border-default";
    public static final String TEXT = "-color-fg-default";
    public static final String MUTED = "-color-fg-muted";
    public static final String FAINT = "-color-fg-subtle";
    public static final String ON_OWNER = "-color-on-owner";
    public static final String ACCENT = "-color-accent-fg";

    public static final String SUCCESS = "-color-success-fg";
    public static final String WARNING = "-color-warning-fg";
    public static final String DANGER = "-color-danger-fg";

    private Ink() {}
}
