package dev.reins.app.wire.server;

import dev.reins.engine.caller.Caller;

/** What a caller may know of the engine. Each result is a record that becomes the answer's JSON. */
public interface Inspector {
    /** Becomes {@code {"windows":[…]}}. */
    Object windows(Caller caller);

    Object state(Caller caller, boolean includeHistory);
}
