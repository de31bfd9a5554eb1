package dev.reins.engine.settings;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Something that an agent needs the owner's leave for. */
public enum Capability {
    INPUT("press keys and move the mouse in the game"),
    OBSERVE("see the game's window"),
    TYPE_TEXT("type and paste text in the game"),
    LAUNCH("start a game"),
    APPS("publish and use a game's own actions"),
    NOTES("read and write the notebook"),
    SHORTCUTS("run saved shortcuts"),
    TRANSFORM("send text to the owner's model");

    private final String meaning;

    Capability(String meaning) {
        this.meaning = meaning;
    }

    /** Completes "The agent asks to …". */
    public String meaning() {
        return meaning;
    }

    @JsonValue
    public String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
