package dev.reins.app.console.shell;

import dev.reins.app.console.core.Tone;
import dev.reins.engine.session.SessionView;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The session's state as a word, an icon and a colour, with a line under it. */
record Standing(String word, String detail, Ikon icon, Tone tone) {
    static Standing of(SessionView session) {
        return switch (session.state()) {
            case IDLE -> new Standing("IDLE", "No input is sent", Feather.CIRCLE, Tone.NEUTRAL);
            case ARMED ->
                session.dryRun()
                        ? new Standing("DRY RUN", "Shown, not sent", Feather.EYE, Tone.ACCENT)
                        : new Standing("ARMED", "Agents can act", Feather.RADIO, Tone.SUCCESS);
            case PAUSED -> new Standing("PAUSED", "Nothing is held", Feather.PAUSE_CIRCLE, Tone.WARNING);
            case MANUAL -> new Standing("MANUAL", "Only you can act", Feather.USER, Tone.ACCENT);
            case HALTED -> new Standing("HALTED", "Nothing is held", Feather.ALERT_TRIANGLE, Tone.DANGER);
        };
    }
}
