package dev.reins.engine.prompt;

import java.util.concurrent.CompletableFuture;

/** The controls, which on the desktop seat the person needs in order to answer. */
public interface Floor {
    /** Whether the person and the game use the same controls. */
    boolean isShared();

    /** Completes once nothing that Reins sent is down, or can be, where a dialog will appear. */
    CompletableFuture<Void> giveToPerson();

    /** Completes once the game has its controls back, or never will. */
    CompletableFuture<Void> giveBack(boolean answered);
}
