package dev.reins.app.games;

import java.util.Optional;

/** A window, and the process that it belongs to if that is known. A reused window or process id makes another one. */
record Sighted(long window, Optional<ProcessHandle> process, String appId) {
    boolean isSameProgramAs(Sighted other) {
        return (process.isPresent() && process.equals(other.process))
                || (!appId.isEmpty() && appId.equals(other.appId));
    }
}
