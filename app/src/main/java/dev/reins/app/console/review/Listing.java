package dev.reins.app.console.review;

import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Words;
import dev.reins.app.recording.Summary;
import dev.reins.app.recording.control.RecordingActions;
import dev.reins.engine.json.Json;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The list of recordings, in words. */
final class Listing {
    private static final DateTimeFormatter START = DateTimeFormatter.ofPattern("EEE d MMM, HH:mm", Locale.ENGLISH);

    private Listing() {}

    record Badge(String text, Tone tone) {}

    static String startOf(Summary summary) {
        return START.format(summary.started().atZone(ZoneId.systemDefault()));
    }

    static String titleOf(Summary summary) {
        return summary.game().isBlank() ? summary.id() : Words.line(summary.game());
    }

    static String lineOf(Summary summary) {
        return startOf(summary) + " · " + Times.clock(Duration.ofMillis(summary.durationMs())) + " · "
                + size(summary.bytes());
    }

    static List<Badge> badgesOf(Summary summary) {
        List<Badge> badges = new ArrayList<>();
        if (summary.status() != Summary.Status.COMPLETE) {
            badges.add(new Badge(
                    Words.title(Json.word(summary.status())),
                    summary.status() == Summary.Status.RECORDING ? Tone.SUCCESS : Tone.WARNING));
        }
        if (summary.pinned()) {
            badges.add(new Badge("Pinned", Tone.ACCENT));
        }
        if (summary.dryRun()) {
            badges.add(new Badge("Dry run", Tone.NEUTRAL));
        }
        if (summary.dropped().total() > 0) {
            badges.add(new Badge(summary.dropped().total() + " dropped", Tone.WARNING));
        }
        return badges;
    }

    static String roomOf(RecordingActions.Listed listed) {
        return size(listed.usedBytes()) + " of " + size(listed.quotaBytes()) + " used. Kept for "
                + listed.retentionDays() + (listed.retentionDays() == 1 ? " day" : " days") + ", unless pinned.";
    }

    static String size(long bytes) {
        if (bytes < 1 << 20) {
            return Math.ceilDiv(bytes, 1024) + " KiB";
        }
        return bytes < 1 << 30
                ? String.format(Locale.ROOT, "%.1f MiB", bytes / 0x1p20)
                : String.format(Locale.ROOT, "%.1f GiB", bytes / 0x1p30);
    }
}
