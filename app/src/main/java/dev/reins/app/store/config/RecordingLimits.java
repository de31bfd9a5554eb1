package dev.reins.app.store.config;

/**
 * How much is recorded, and how long it is kept.
 *
 * @param keyframeSeconds the time between frames that no agent asked for; 0 takes none
 */
public record RecordingLimits(int quotaMib, int retentionDays, int keyframeSeconds) {
    public static final RecordingLimits DEFAULTS = new RecordingLimits(2048, 7, 1);

    public long quotaBytes() {
        return quotaMib * 1024L * 1024;
    }
}
