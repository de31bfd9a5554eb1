package dev.reins.app.console.core;

import dev.reins.app.command.Harmless;
import dev.reins.engine.input.ChordName;
import dev.reins.engine.json.Json;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.seat.WindowInfo;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;

/** Text and numbers as the console shows them. */
public final class Words {
    private static final int MAX_LINE = 240;

    private Words() {}

    /** Someone else's text, as one line of bounded length that cannot reorder its neighbours. */
    public static String line(String text) {
        return line(text, MAX_LINE);
    }

    public static String line(String text, int maxCharacters) {
        boolean fits = text.codePointCount(0, text.length()) <= maxCharacters;
        return Harmless.line(fits ? text : text.substring(0, text.offsetByCodePoints(0, maxCharacters - 1)) + "…");
    }

    /** An agent's program. Reins's own clients all run as its Java, whose path would tell a person nothing. */
    public static String program(String executable) {
        return OwnJava.PATH.equals(executable)
                ? "reins mcp, the reins command, or another Java program"
                : line(executable);
    }

    /** Indented, as people write it. */
    public static String json(JsonNode value) {
        Separators tight = Separators.createDefaultInstance()
                .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("");
        return Json.MAPPER
                .writer()
                .with(new DefaultPrettyPrinter(tight).withObjectIndenter(new DefaultIndenter("  ", "\n")))
                .writeValueAsString(value);
    }

    /** "duration_ms" becomes "Duration ms". */
    public static String title(String name) {
        String spaced = name.replace('_', ' ').replace('-', ' ');
        return spaced.isEmpty() ? spaced : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    /** "Pause or Ctrl+Shift+Backspace". */
    public static String keys(List<ChordName> chords) {
        return chords.stream()
                .map(chord -> chord.text().replace("Control", "Ctrl"))
                .collect(Collectors.joining(" or "));
    }

    /** A window's title, or else its application. */
    public static String titleOf(WindowInfo window) {
        return line(Stream.of(window.title(), window.appId())
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse("Untitled window"));
    }

    /** "input: this session". */
    public static String of(Grant grant) {
        return grant.capability().wireName().replace('_', ' ')
                + switch (grant.scope()) {
                    case SESSION -> ": this session";
                    case ALWAYS -> ": always";
                    case NEVER -> ": denied";
                };
    }

    private static final class OwnJava {
        static final String PATH = ProcessHandle.current().info().command().orElse("java");
    }
}
