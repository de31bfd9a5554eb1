package dev.reins.engine.provider.input;

import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.BadValue;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Key;
import dev.reins.engine.input.KeyLayout;
import dev.reins.engine.input.KeyName;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.perform.Rules;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.MoveKeys;
import java.text.Normalizer;
import java.util.List;

/** The keyboard's gestures. */
final class KeyGestures {
    private static final int MAX_TEXT_LENGTH = 1000;
    private static final Param<KeyName> KEY = Params.text(
                    "key",
                    "A key's position (KeyW, ShiftLeft, Numpad9), an alias (shift, esc), or the character that it types.",
                    32)
            .example("KeyW")
            .format("key")
            .map(text -> KeyName.parse(text)
                    .orElseThrow(() -> new BadValue(
                            "must name a key, such as KeyW, Space or ShiftLeft, not " + Excerpt.of(text))));
    private static final Param<List<KeyName>> KEYS = Params.array(
                    "keys", "The keys. Modifiers go down first.", KEY, 1, 8)
            .example(List.of("Shift", "KeyE"));
    private static final Param<String> TEXT =
            Params.text("text", "What to type.", MAX_TEXT_LENGTH).example("hello");
    private static final Param<Direction> DIRECTION = Params.choice("direction", "Which way to walk.", Direction.class);

    private enum Direction {
        FORWARD,
        BACK,
        LEFT,
        RIGHT,
        FORWARD_LEFT,
        FORWARD_RIGHT,
        BACK_LEFT,
        BACK_RIGHT
    }

    private KeyGestures() {}

    static List<Gesture> all(Choreographer choreographer, Limits limits) {
        Param<Integer> duration = InputParams.duration(limits, "How long to hold, in milliseconds.");
        return List.of(
                new Gesture(
                        "press_key",
                        "Press a key",
                        "Taps a key.",
                        Gesture.INPUT,
                        List.of(KEY),
                        call -> choreographer.chord(keys(call, List.of(call.get(KEY))))),
                new Gesture(
                        "hold_key",
                        "Hold a key",
                        "Holds a key down for a time.",
                        Gesture.INPUT,
                        List.of(KEY, duration),
                        call -> Choreographer.hold(
                                keys(call, List.of(call.get(KEY))), Choreographer.millis(call.get(duration)))),
                new Gesture(
                        "release_key",
                        "Release a key",
                        "Ends this subgoal's holds of a key early.",
                        Permission.ANYONE,
                        List.of(KEY),
                        call -> Choreographer.letGo(key(call, call.get(KEY)))),
                new Gesture(
                        "key_chord",
                        "Press keys together",
                        "Presses several keys together, then lets them go.",
                        Gesture.INPUT,
                        List.of(KEYS),
                        call -> choreographer.chord(keys(call, call.get(KEYS)))),
                new Gesture(
                        "type_text",
                        "Type text",
                        "Types text on the current layout: all of it, or none if some character has no key.",
                        Permission.needs(Capability.TYPE_TEXT, Capability.INPUT),
                        List.of(TEXT),
                        call -> choreographer.type(strokes(call))),
                new Gesture(
                        "move",
                        "Walk",
                        "Walks, by holding the profile's movement keys, or else W, A, S and D.",
                        Gesture.INPUT,
                        List.of(DIRECTION, duration),
                        call -> Choreographer.hold(
                                keys(
                                        call,
                                        moveKeys(
                                                call.get(DIRECTION),
                                                call.rules().game().profile().move())),
                                Choreographer.millis(call.get(duration)))));
    }

    /** Whether these are the arguments of a chord that pastes. */
    static boolean pastes(Arguments arguments, Rules rules) {
        List<Key> keys = arguments.find(KEYS).orElse(List.of()).stream()
                .flatMap(name -> name.keyOn(rules.layout()).stream())
                .toList();
        return rules.deniedKeys().pastes(InputSet.of(keys));
    }

    private static List<KeyName> moveKeys(Direction direction, MoveKeys keys) {
        return switch (direction) {
            case FORWARD -> List.of(keys.forward());
            case BACK -> List.of(keys.back());
            case LEFT -> List.of(keys.left());
            case RIGHT -> List.of(keys.right());
            case FORWARD_LEFT -> List.of(keys.forward(), keys.left());
            case FORWARD_RIGHT -> List.of(keys.forward(), keys.right());
            case BACK_LEFT -> List.of(keys.back(), keys.left());
            case BACK_RIGHT -> List.of(keys.back(), keys.right());
        };
    }

    private static List<Key> keys(Gesture.Call call, List<KeyName> names) {
        return names.stream().map(name -> key(call, name)).toList();
    }

    private static Key key(Gesture.Call call, KeyName name) {
        return name.keyOn(call.rules().layout())
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS,
                        "No key types " + Excerpt.of(name.text())
                                + " on this layout. Name the key by its position. Example: {\"key\":\"KeyW\"}"));
    }

    private static List<KeyLayout.Keystroke> strokes(Gesture.Call call) {
        String text = Normalizer.normalize(call.get(TEXT), Normalizer.Form.NFC).replace("\r\n", "\n");
        return text.codePoints()
                .mapToObj(character -> call.rules()
                        .layout()
                        .strokeFor(character)
                        .orElseThrow(() -> new Refusal(
                                Code.INVALID_ARGUMENTS,
                                "text has %s (U+%04X), which no single keystroke types on this layout. Nothing was typed. Send it again without that character."
                                        .formatted(Excerpt.of(Character.toString(character)), character))))
                .toList();
    }
}
