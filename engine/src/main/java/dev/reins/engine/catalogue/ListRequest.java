package dev.reins.engine.catalogue;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What {@code actions_enumerate} asks for.
 *
 * @param limit rows to a page; more than {@link #MAX_LIMIT} gives that many
 */
public record ListRequest(
        String query,
        int limit,
        @Nullable String cursor,
        boolean compact,
        boolean includeProgrammatic,
        long waitMillis,
        @Nullable String afterRevision) {
    public static final int DEFAULT_LIMIT = 200;
    public static final int MAX_LIMIT = 2000;
    public static final int MAX_QUERY_LENGTH = 256;

    public ListRequest {
        if (limit < 1) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS, "limit must be from 1 to " + MAX_LIMIT + ". Example: {\"limit\":50}");
        }
        if (query.length() > MAX_QUERY_LENGTH) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "query must be at most " + MAX_QUERY_LENGTH + " characters.");
        }
        limit = Math.min(limit, MAX_LIMIT);
    }

    /** The largest first page of full rows, with no wait. */
    public static ListRequest of(String query) {
        return new ListRequest(query, MAX_LIMIT, null, false, false, 0, null);
    }
}
