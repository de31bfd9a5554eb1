package dev.reins.engine.prompt;

import dev.reins.engine.json.Json;

/** What the owner can say to a prompt. */
public enum Answer {
    ALLOW_ONCE("Allow once", true),
    ALLOW_SESSION("Allow for this session", true),
    ALLOW_ALWAYS("Always allow", true),
    DENY("Deny", false),
    DENY_ALWAYS("Always deny", false),
    APPROVE("Approve", true),
    REJECT("Reject", false);

    private final String title;
    private final boolean isYes;

    Answer(String title, boolean isYes) {
        this.title = title;
        this.isYes = isYes;
    }

    public String title() {
        return title;
    }

    public boolean isYes() {
        return isYes;
    }

    public String word() {
        return Json.word(this).replace('_', '-');
    }

    /** The id of the action that gives this answer to that prompt. */
    public String actionId(Prompt prompt) {
        return word() + "@" + prompt.id();
    }
}
