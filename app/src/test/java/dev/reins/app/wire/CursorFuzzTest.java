package dev.reins.app.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.reins.app.testing.Fuzz;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class CursorFuzzTest {
    private static final Catalogue CATALOGUE = Rig.armed().engine.catalogue();

    /** Each is a limit, a cursor and a query. An @ stands for the true revision, which no fuzzer would hit on. */
    static Stream<byte[]> seeds() {
        return Fuzz.seeds(
                "\3|3.@|",
                "\1|0.@|key",
                "\7|999999999.@|input",
                "\2|2.0123456789abcdef|",
                "\2|-1.@|",
                "\2|9999999999.@|",
                "\5|\u0663.@\n|mouse  LOOK");
    }

    @MethodSource("seeds")
    @FuzzTest
    void aCursorIsRefusedOrLeadsThroughTheRestOfTheListing(byte[] input) {
        String[] parts = new String(input, UTF_8).split("\\|", 3);
        if (parts.length < 3 || parts[2].length() > ListRequest.MAX_QUERY_LENGTH) {
            return;
        }
        Listing whole = page(parts[2], ListRequest.MAX_LIMIT, null);
        String cursor = parts[1].replace("@", whole.revision());

        Fuzz.valueOrRefusal(
                        () -> page(parts[2], input[0], cursor),
                        refusal -> assertThat(refusal.code()).isIn(Code.INVALID_ARGUMENTS, Code.STALE_CURSOR))
                .ifPresent(first -> {
                    List<Row> rows = new ArrayList<>(first.actions());
                    for (Listing page = first; page.truncated(); rows.addAll(page.actions())) {
                        assertThat(page.count()).isEqualTo(input[0]);
                        page = page(parts[2], input[0], page.nextCursor());
                    }
                    assertThat(cursor).endsWith("." + whole.revision());
                    long skipped = Long.parseLong(cursor.substring(0, cursor.indexOf('.')));
                    assertThat(rows)
                            .isEqualTo(whole.actions().stream().skip(skipped).toList());
                });
    }

    private static Listing page(String query, int limit, String cursor) {
        return CATALOGUE.list(Rig.ANN, new ListRequest(query, limit, cursor, true, false, 0, null));
    }
}
