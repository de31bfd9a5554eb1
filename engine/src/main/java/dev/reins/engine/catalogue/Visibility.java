package dev.reins.engine.catalogue;

import dev.reins.engine.action.Permission;
import dev.reins.engine.caller.Caller;
import java.util.function.Predicate;

/** The one gate, for listing and invoking alike. */
@FunctionalInterface
public interface Visibility {
    /** Which permissions this caller has or may ask for, as of now. */
    Predicate<Permission> of(Caller caller);
}
