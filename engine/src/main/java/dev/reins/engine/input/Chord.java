package dev.reins.engine.input;

/** A {@link ChordName} on one layout, ready to be matched against what is down. */
public final class Chord {
    private final String text;
    private final InputSet[] parts;

    Chord(String text, InputSet[] parts) {
        this.text = text;
        this.parts = parts;
    }

    /** Whether the whole chord is down, whatever else is. */
    public boolean isDownIn(InputSet down) {
        for (InputSet alternatives : parts) {
            if (!alternatives.intersects(down)) {
                return false;
            }
        }
        return true;
    }

    /** Whether this press, which {@code down} already includes, is part of the chord and leaves all of it down. */
    public boolean isStruckBy(Input pressed, InputSet down) {
        for (InputSet alternatives : parts) {
            if (alternatives.contains(pressed)) {
                return isDownIn(down);
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return text;
    }
}
