package dev.reins.app.store.config;

import dev.reins.app.seat.SeatSettings;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Safety;
import dev.reins.engine.settings.Settings;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names and ranges of the settings. */
final class ConfigReader {
    private static final int MAX_HOTKEY_KEYS = 4;
    private static final int MAX_PORT = 65_535;
    private static final KeyLayout NO_LAYOUT = new KeyLayout(Map.of(), Map.of());

    private ConfigReader() {}

    static Config read(Source source) {
        Section file = source.parse(
                "executor", "limits", "permissions", "safety", "gates", "recordings", "hosts", "transform", "seat");
        Settings settings = new Settings(
                file.section("executor", "tick_hz").integer("tick_hz", 30, 1000, Settings.DEFAULTS.tickHz()),
                limits(file),
                permissions(file),
                safety(file),
                GateTables.of(file));
        return new Config(
                settings, recordings(file), file.list("hosts", ConfigReader::host), transform(file), seat(file));
    }

    private static Limits limits(Section file) {
        Section table = file.section(
                "limits",
                "actions_per_second",
                "clicks_per_second",
                "look_counts_per_second",
                "max_hold_ms",
                "session_minutes");
        Limits usual = Limits.DEFAULTS;
        return new Limits(
                table.integer("actions_per_second", 1, 1000, usual.actionsPerSecond()),
                table.integer("clicks_per_second", 1, 100, usual.clicksPerSecond()),
                table.integer("look_counts_per_second", 1, 1_000_000, usual.lookCountsPerSecond()),
                table.integer("max_hold_ms", 100, 600_000, usual.maxHoldMs()),
                table.integer("session_minutes", 1, 10_080, usual.sessionMinutes()));
    }

    private static Map<Capability, Policy> permissions(Section file) {
        Section table = file.section(
                "permissions",
                Stream.of(Capability.values()).map(Capability::wireName).toArray(String[]::new));
        Map<Capability, Policy> policies = new EnumMap<>(Settings.DEFAULTS.permissions());
        for (Capability capability : Capability.values()) {
            table.find(capability.wireName()).ifPresent(value -> policies.put(capability, value.choice(Policy.class)));
        }
        return Collections.unmodifiableMap(policies);
    }

    private static Safety safety(Section file) {
        Section table = file.section("safety", "panic_keys", "resume_keys", "denied_keys");
        List<ChordName> panic =
                table.find("panic_keys").map(ConfigReader::hotkeys).orElse(Safety.DEFAULTS.panicKeys());
        List<ChordName> resume =
                table.find("resume_keys").map(ConfigReader::hotkeys).orElse(Safety.DEFAULTS.resumeKeys());
        for (ChordName resuming : resume) {
            for (ChordName panicking : panic) {
                if (panicking.keys().stream().allMatch(key -> presses(resuming, key))) {
                    throw table.find("resume_keys")
                            .or(() -> table.find("panic_keys"))
                            .orElseThrow()
                            .fault("would make the resume keys " + Excerpt.of(resuming.text())
                                    + " press the panic keys " + Excerpt.of(panicking.text())
                                    + ". Choose other keys for one of them.");
                }
            }
        }
        return new Safety(panic, resume, table.list("denied_keys", Value::chord));
    }

    private static boolean presses(ChordName chord, KeyName key) {
        return chord.keys().stream()
                .anyMatch(pressed -> !Collections.disjoint(pressed.keysOn(NO_LAYOUT), key.keysOn(NO_LAYOUT)));
    }

    private static List<ChordName> hotkeys(Value value) {
        List<ChordName> chords = value.list(ConfigReader::hotkey);
        if (chords.isEmpty()) {
            throw value.mustBe("at least one key or chord");
        }
        return chords;
    }

    /** A chord that no hand or keyboard can press would turn its interlock off. */
    private static ChordName hotkey(Value value) {
        ChordName chord = value.chord();
        if (chord.keys().size() > MAX_HOTKEY_KEYS) {
            throw value.mustBe("a chord of at most " + MAX_HOTKEY_KEYS + " keys");
        }
        if (chord.keys().stream()
                .anyMatch(key -> key instanceof KeyName.Typing && !key.text().matches("\\p{Alnum}"))) {
            throw value.mustBe("keys that every layout has, named as in \"Control+Backquote\"");
        }
        return chord;
    }

    private static @Nullable ModelEndpoint transform(Section file) {
        if (file.find("transform").isEmpty()) {
            return null;
        }
        Section table = file.section("transform", "url", "model", "api_key_variable", "timeout_seconds");
        Value url = table.find("url")
                .orElseThrow(() -> table.fault("[transform] needs a url, such as url = \"http://127.0.0.1:8080/v1\"."));
        return new ModelEndpoint(
                address(url),
                table.find("model").map(Value::words).orElse("default"),
                table.find("api_key_variable").map(Value::words).orElse(null),
                Duration.ofSeconds(table.integer("timeout_seconds", 1, 600, 60)));
    }

    private static URI address(Value value) {
        Refusal wrong = value.mustBe("an address such as \"http://127.0.0.1:8080/v1\"");
        try {
            URI url = new URI(value.words().replaceFirst("(/chat/completions)?/?$", ""));
            boolean isPlain = url.getUserInfo() == null && url.getQuery() == null && url.getFragment() == null;
            if (!String.valueOf(url.getScheme()).matches("(?i)https?")
                    || url.getHost() == null
                    || url.getPort() > MAX_PORT
                    || !isPlain) {
                throw wrong;
            }
            return url;
        } catch (URISyntaxException _) {
            throw wrong;
        }
    }

    private static HostAddress host(Value value) {
        Section table = value.section("name", "socket");
        Value name =
                table.find("name").orElseThrow(() -> table.fault("This host needs a name, such as name = \"laptop\"."));
        Value socket = table.find("socket").orElseThrow(() -> table.fault("This host needs the path of its socket."));
        if (!name.words().matches("\\w[\\w.-]{0,39}")) {
            throw name.mustBe("up to 40 letters, digits, dots, dashes and underscores");
        }
        if (socket.words().chars().anyMatch(Character::isISOControl)
                || !Path.of(socket.words()).isAbsolute()) {
            throw socket.mustBe("a whole path, such as \"/run/user/1000/reins-two/owner.sock\"");
        }
        return new HostAddress(name.words(), Path.of(socket.words()));
    }

    private static RecordingLimits recordings(Section file) {
        Section table = file.section("recordings", "quota_mib", "retention_days", "keyframe_seconds");
        RecordingLimits usual = RecordingLimits.DEFAULTS;
        return new RecordingLimits(
                table.integer("quota_mib", 1, 1024 * 1024, usual.quotaMib()),
                table.integer("retention_days", 1, 3650, usual.retentionDays()),
                table.integer("keyframe_seconds", 0, 3600, usual.keyframeSeconds()));
    }

    private static SeatSettings seat(Section file) {
        Section table = file.section("seat", "server", "width", "height");
        SeatSettings usual = SeatSettings.DEFAULTS;
        return new SeatSettings(
                table.find("server")
                        .map(value -> value.choice(SeatSettings.Server.class))
                        .orElse(usual.server()),
                table.integer("width", 320, 7680, usual.width()),
                table.integer("height", 200, 4320, usual.height()));
    }
}
