package dev.reins.engine.catalogue;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.reins.engine.action.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of the catalogue.
 *
 * @param truncated whether more pages follow
 * @param complete whether every provider has said all that it offers
 * @param settled after a wait, whether what was waited for came
 */
public record Listing(
        String query,
        int count,
        List<Row> actions,
        int total,
        boolean truncated,
        @Nullable String nextCursor,
        String revision,
        boolean complete,
        Completion completion,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean settled) {

    public record Completion(boolean complete, List<Incomplete> incomplete) {}

    public record Incomplete(String provider, Provider.Gap reason) {}
}
