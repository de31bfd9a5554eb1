package dev.reins.app.store.config;

import dev.reins.app.store.UserFiles;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** The text of a TOML file, and the name that errors give it. */
record Source(String name, String text) {
    static final int MAX_BYTES = 256 * 1024;
    private static final int MAX_LINES = 10_000;

    /** The parser's time grows with the cube of such a run: a thousand lines take a second. */
    private static final int MAX_IDLE_LINES_IN_A_ROW = 300;

    private static final int MAX_COMPLAINT_LENGTH = 200;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    Source {
        if (text.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw tooLarge(name);
        }
        text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        requireFewLines(name, text);
    }

    static Source read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw tooLarge(file.toString());
            }
            return new Source(
                    file.toString(),
                    StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes))
                            .toString());
        } catch (CharacterCodingException _) {
            throw new Refusal(Code.INVALID_ARGUMENTS, file + " is not UTF-8 text. Save it again as UTF-8.");
        } catch (IOException failure) {
            throw UserFiles.cannot("read", file, failure);
        }
    }

    /** The top level, which may have only these keys. */
    Section parse(String... keys) {
        TomlParseResult parsed = TomlText.parse(text)
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS,
                        name + " is not valid TOML. Look for a bracket, brace or quote that is left open."));
        if (parsed.hasErrors()) {
            TomlParseError first = parsed.errors().getFirst();
            int line = first.position().line();
            String written = text.lines().skip(line - 1L).findFirst().orElse("");
            throw faultAt(
                    line,
                    Excerpt.of(written.strip()) + " is not valid TOML. "
                            + Excerpt.bare(String.valueOf(first.getMessage()), MAX_COMPLAINT_LENGTH) + ".");
        }
        return new Section(this, "", 1, parsed, List.of(keys));
    }

    /** A top-level key's text, as far as it can be made out in a file that may be broken elsewhere. */
    Optional<String> salvage(String key) {
        List<Object> values = TomlText.parse(text).stream()
                .flatMap(parsed -> parsed.entrySet().stream())
                .filter(entry -> entry.getKey().equalsIgnoreCase(key))
                .map(Map.Entry::getValue)
                .toList();
        return values.size() == 1 && values.getFirst() instanceof String value ? Optional.of(value) : Optional.empty();
    }

    Refusal faultAt(int line, String sentence) {
        return faultAt(name, line, sentence);
    }

    private static void requireFewLines(String name, String text) {
        int number = 0;
        int idle = 0;
        for (String line : text.lines().toList()) {
            idle = line.isBlank() || line.strip().startsWith("#") ? idle + 1 : 0;
            if (++number > MAX_LINES || idle > MAX_IDLE_LINES_IN_A_ROW) {
                throw faultAt(
                        name,
                        number,
                        "A file may have " + MAX_LINES + " lines, and " + MAX_IDLE_LINES_IN_A_ROW
                                + " blank lines or comments in a row. Remove some.");
            }
        }
    }

    private static Refusal faultAt(String name, int line, String sentence) {
        return new Refusal(Code.INVALID_ARGUMENTS, name + ", line " + line + ": " + sentence);
    }

    private static Refusal tooLarge(String name) {
        return new Refusal(Code.INVALID_ARGUMENTS, name + " is larger than " + MAX_BYTES / 1024 + " KiB. Shorten it.");
    }
}
