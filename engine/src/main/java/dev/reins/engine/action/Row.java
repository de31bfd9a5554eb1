package dev.reins.engine.action;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An action as a listing shows it: inert data, with nothing in it that could be fired.
 *
 * @param contract left out of a compact row
 */
public record Row(
        String provider,
        String id,
        String kind,
        String title,
        String subtitle,
        int score,
        String application,
        String resource,
        String operation,
        List<ParamRow> params,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Contract contract) {

    Row with(int newScore, @Nullable Contract newContract) {
        return new Row(
                provider, id, kind, title, subtitle, newScore, application, resource, operation, params, newContract);
    }
}
