package dev.reins.engine.safety;

import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Chord;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.settings.Gate;
import dev.reins.engine.settings.Profile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in gates, the settings' and one game's, on one layout. */
public final class Gates {
    public static final List<Gate> BUILT_IN = List.of(
            labelled(
                    "Buying",
                    "buy",
                    "buying",
                    "purchase",
                    "purchases",
                    "pay",
                    "payment",
                    "checkout",
                    "check out",
                    "add to cart",
                    "place order",
                    "subscribe"),
            labelled("Selling", "sell", "selling"),
            labelled("Trading", "trade", "trading"),
            labelled("Gifting", "gift", "gifts", "gifting"),
            labelled("Deleting", "delete", "deleting", "erase"),
            labelled("Account settings", "account", "accounts", "password"));

    private static final Pattern CASE_CHANGE = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+|[\\p{Sc}\\p{So}]");

    private final List<Gate> gates;
    private final KeyGate[] keyGates;
    private final List<LabelGate> labelGates;

    /** A part of the window that a gate guards. */
    public record Zone(String gate, Rect box) {}

    private record KeyGate(String name, Chord chord) {}

    private record LabelGate(String name, String words) {}

    public Gates(List<Gate> fromSettings, Profile profile, KeyLayout layout) {
        gates = Stream.of(BUILT_IN, fromSettings, profile.gates())
                .flatMap(List::stream)
                .toList();
        keyGates = gates.stream()
                .flatMap(gate -> gate.keys().stream().map(keys -> new KeyGate(gate.name(), keys.on(layout))))
                .toArray(KeyGate[]::new);
        labelGates = gates.stream()
                .flatMap(gate -> gate.labels().stream().map(label -> new LabelGate(gate.name(), words(label))))
                .toList();
    }

    public List<Gate> all() {
        return gates;
    }

    /** Every gate that the press passes. {@code down} is the whole held state, with the press. */
    public List<GateHit> onPress(Input pressed, InputSet down) {
        List<GateHit> hits = List.of();
        for (KeyGate gate : keyGates) {
            if (gate.chord().isStruckBy(pressed, down)) {
                hits = Stream.concat(hits.stream(), Stream.of(new GateHit(gate.name(), "press " + gate.chord(), null)))
                        .toList();
            }
        }
        return hits;
    }

    /** The parts of a window of this size that the gates' regions cover. */
    public List<Zone> regionsIn(Rect clientArea) {
        return gates.stream()
                .filter(gate -> gate.region() != null)
                .map(gate -> new Zone(gate.name(), gate.region().in(clientArea.width(), clientArea.height())))
                .toList();
    }

    /** The name of the first gate that the label matches. */
    public Optional<String> onLabel(String label) {
        // Read both ways, for "BuyNow" and for a reader's "BUy".
        String words = words(label) + words(CASE_CHANGE.matcher(label).replaceAll(" "));
        return labelGates.stream()
                .filter(gate -> words.contains(gate.words()))
                .map(LabelGate::name)
                .findFirst();
    }

    /** Whether a gate with this label can match anything. */
    public static boolean hasWords(String label) {
        return WORD.matcher(label).find();
    }

    /** The text's words in lower case, each with a space on both sides, so that they match only whole. */
    private static String words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(" ", " ", " "));
    }

    private static Gate labelled(String name, String... labels) {
        return new Gate(name, List.of(), List.of(labels), null);
    }
}
