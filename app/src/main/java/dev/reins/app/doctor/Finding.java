package dev.reins.app.doctor;

/** What one check found. The text of a problem ends with its fix. */
record Finding(Level level, String text) {
    enum Level {
        OK,
        /** Reins works, with a limit that is worth knowing. */
        NOTE,
        PROBLEM
    }

    static Finding ok(String text) {
        return new Finding(Level.OK, text);
    }

    static Finding note(String text) {
        return new Finding(Level.NOTE, text);
    }

    static Finding problem(String text) {
        return new Finding(Level.PROBLEM, text);
    }
}
