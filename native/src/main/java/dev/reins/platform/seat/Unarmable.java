package dev.reins.platform.seat;

/** Why a window cannot be armed, on any system. */
public final class Unarmable {
    public static final String WHOLE_SCREEN = "That is the whole screen. Choose the game's window.";
    public static final String OWN_WINDOW =
            "That window is Reins's own, where an agent could answer its own prompts. Choose the game's window.";

    private Unarmable() {}
}
