package dev.reins.engine.catalogue;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Permission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A source of actions. Whoever changes its answers raises {@link Catalogue#changes}. */
public interface Provider {
    /** Why a provider's actions are not all there. */
    enum Gap {
        PENDING,
        REFUSED,
        UNAVAILABLE,
        TIMED_OUT,
        STALE_CURSOR,
        BUDGET_EXHAUSTED,
        CONTINUATION,
        INVALID_INPUT
    }

    /** A provider whose actions never change. Several providers may share a name. */
    static Provider of(List<Action> actions) {
        Map<String, Action> byId = actions.stream().collect(Collectors.toMap(Action::id, action -> action));
        return new Provider() {
            @Override
            public String name() {
                return actions.getFirst().provider();
            }

            @Override
            public List<Action> actions() {
                return actions;
            }

            @Override
            public Optional<Action> find(String id) {
                return Optional.ofNullable(byId.get(id));
            }
        };
    }

    String name();

    /** What it offers just now, to anyone: the catalogue decides who sees which. It never blocks. */
    List<Action> actions();

    default Optional<Action> find(String id) {
        return actions().stream().filter(action -> action.id().equals(id)).findFirst();
    }

    default Optional<Gap> gap() {
        return Optional.empty();
    }

    /** What a caller must be able to see for this provider's gap to be any of its business. */
    default Permission permissionForGap() {
        return Permission.OWNER;
    }
}
