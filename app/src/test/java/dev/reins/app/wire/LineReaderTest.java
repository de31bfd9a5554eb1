package dev.reins.app.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class LineReaderTest {
    static final int LIMIT = 10_000;

    @Property(tries = 200, seed = "1")
    void linesComeWholeHoweverTheyArriveAndALongOneCostsOnlyItself(
            @ForAll @Size(max = 8) List<@IntRange(max = 2 * LIMIT) Integer> lengths,
            @ForAll @IntRange(min = 1, max = 3 * LIMIT) int chunk)
            throws IOException {
        List<String> sent = new ArrayList<>(lengths.stream().map("x"::repeat).toList());
        sent.addAll(List.of("y".repeat(LIMIT), "z".repeat(LIMIT + 1), "no line feed"));
        LineReader reader = new LineReader(inChunks(String.join("\n", sent), chunk), LIMIT);

        for (String line : sent) {
            if (line.length() > LIMIT) {
                assertThatThrownBy(reader::next).isInstanceOf(LineReader.TooLong.class);
            } else {
                assertThat(new String(reader.next(), StandardCharsets.UTF_8)).isEqualTo(line);
            }
        }
        assertThat(reader.next()).isNull();
    }

    private static InputStream inChunks(String text, int chunk) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, chunk));
            }
        };
    }
}
