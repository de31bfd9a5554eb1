package dev.reins.app.console.games;

import dev.reins.app.console.core.CommandWords;
import dev.reins.app.console.core.Words;
import dev.reins.app.console.games.Entry.Group;
import dev.reins.app.console.games.Entry.Kind;
import dev.reins.app.seat.SeatSettings;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.settings.Settings;
import java.util.List;
import java.util.stream.Stream;

/** Which values of a profile, and of the settings, have a field of their own. The rest is edited as text. */
final class Forms {
    static final List<Group> PROFILE = List.of(
            new Group(
                    "Command",
                    "No shell reads it. Put quotes around a word that has spaces.",
                    1,
                    List.of(Entry.of("", "command", Kind.COMMAND, "crispy-doom -iwad freedoom1.wad"))),
            new Group(
                    "Window title",
                    "Part of the game's title. It tells the game from its launcher, and chooses this profile when you arm the window.",
                    1,
                    List.of(Entry.of("", "window_title", Kind.TEXT, "Any title"))),
            new Group(
                    "Walking",
                    "The keys that the move action holds.",
                    4,
                    List.of(
                            Entry.of("Forward", "move.forward", Kind.TEXT, "KeyW"),
                            Entry.of("Back", "move.back", Kind.TEXT, "KeyS"),
                            Entry.of("Left", "move.left", Kind.TEXT, "KeyA"),
                            Entry.of("Right", "move.right", Kind.TEXT, "KeyD"))),
            new Group(
                    "Keys",
                    "Names or chords, such as Backquote or Control+KeyQ.",
                    2,
                    List.of(
                            Entry.of("Never press", "denied_keys", Kind.KEYS, "Only the built-in list"),
                            Entry.of("Press only", "allowed_keys", Kind.KEYS, "Any that is not denied"))));

    static final List<Group> SETTINGS = List.of(
            new Group(
                    "Permissions",
                    "What an agent may do, and when you are asked.",
                    4,
                    Stream.of(Capability.values())
                            .map(capability -> Entry.choice(
                                    Words.title(capability.wireName()),
                                    "permissions." + capability.wireName(),
                                    Settings.DEFAULTS.policyFor(capability)))
                            .toList()),
            new Group(
                    "Private seat",
                    "Xvfb is unseen. Xephyr is a window; so is Xwayland, with the GPU.",
                    4,
                    List.of(
                            Entry.choice("Display", "seat.server", SeatSettings.DEFAULTS.server()),
                            number("Width", "seat.width", SeatSettings.DEFAULTS.width()),
                            number("Height", "seat.height", SeatSettings.DEFAULTS.height()))),
            new Group(
                    "Limits",
                    "For all agents together.",
                    2,
                    List.of(
                            number("Actions a second", "limits.actions_per_second", Limits.DEFAULTS.actionsPerSecond()),
                            number("Clicks a second", "limits.clicks_per_second", Limits.DEFAULTS.clicksPerSecond()),
                            number("Longest hold, ms", "limits.max_hold_ms", Limits.DEFAULTS.maxHoldMs()),
                            number("Session, minutes", "limits.session_minutes", Limits.DEFAULTS.sessionMinutes()))),
            new Group(
                    "Safety",
                    "Each is a list of keys or chords.",
                    1,
                    List.of(
                            keys("Panic keys", "safety.panic_keys", Safety.DEFAULTS.panicKeys()),
                            keys("Resume keys", "safety.resume_keys", Safety.DEFAULTS.resumeKeys()))));

    private Forms() {}

    private static Entry number(String label, String path, int usual) {
        return Entry.of(label, path, Kind.NUMBER, usual);
    }

    private static Entry keys(String label, String path, List<ChordName> usual) {
        return Entry.of(
                label,
                path,
                Kind.KEYS,
                CommandWords.join(usual.stream().map(ChordName::text).toList()));
    }
}
