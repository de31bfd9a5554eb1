package dev.reins.engine.input;

/** Something that can be held down. */
public sealed interface Input permits Key, Button {
    /** This input's bit in an {@link InputSet}. */
    int index();

    /** The name that clients see. */
    String code();
}
