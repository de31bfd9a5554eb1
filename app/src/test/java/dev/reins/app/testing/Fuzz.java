package dev.reins.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What every reader owes to any input at all. A test's time and heap are limited, so passing either is a finding too. */
public final class Fuzz {

    private static final int MAX_MESSAGE_LENGTH = 1000;

    static {
        // As for users. The parser asserts things about its own recovery from errors that do not always hold.
        Fuzz.class.getClassLoader().setPackageAssertionStatus("org.tomlj", false);
    }

    private Fuzz() {}

    public static Stream<byte[]> seeds(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8));
    }

    /** The value, or nothing if it was refused clearly. Any other exception goes on to fail the test. */
    public static <T> Optional<T> valueOrRefusal(Supplier<T> read, Consumer<Refusal> check) {

        try {
            return Optional.of(read.get());
        } catch (Refusal refusal) {
            requireClear(refusal.code(), refusal.getMessage());
            check.accept(refusal);
            return Optional.empty();
        }
    }

    /** One short line, whatever it quotes, that blames the input. */
    public static void requireClear(Code code, String message) {
        assertThat(code).isNotEqualTo(Code.INTERNAL_ERROR);
        assertThat(message).isNotBlank().hasSizeLessThan(MAX_MESSAGE_LENGTH);
        assertThat(message.codePoints()
                        .filter(c -> Excerpt.isSteering(c) || Character.getType(c) == Character.SURROGATE))
                .as("characters that are no text, in: %s", message)
                .isEmpty();
    }
}
