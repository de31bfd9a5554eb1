package dev.reins.engine.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** A mutable set of inputs, as bitmap words, which the tick works on without allocating. */
public final class InputSet {
    private static final Input[] BY_INDEX = byIndex();

    public static final int CAPACITY = BY_INDEX.length;
    public static final int WORDS = Math.ceilDiv(CAPACITY, Long.SIZE);

    private final long[] words = new long[WORDS];

    public static InputSet of(Collection<? extends Input> inputs) {
        InputSet set = new InputSet();
        for (Input input : inputs) {
            set.add(input);
        }
        return set;
    }

    public static Input inputAt(int index) {
        return BY_INDEX[index];
    }

    public void add(Input input) {
        words[input.index() / Long.SIZE] |= 1L << input.index();
    }

    public void remove(Input input) {
        words[input.index() / Long.SIZE] &= ~(1L << input.index());
    }

    public boolean contains(Input input) {
        return (words[input.index() / Long.SIZE] & (1L << input.index())) != 0;
    }

    public void addAll(InputSet other) {
        for (int i = 0; i < WORDS; i++) {
            words[i] |= other.words[i];
        }
    }

    public void removeAll(InputSet other) {
        for (int i = 0; i < WORDS; i++) {
            words[i] &= ~other.words[i];
        }
    }

    public void retainAll(InputSet other) {
        for (int i = 0; i < WORDS; i++) {
            words[i] &= other.words[i];
        }
    }

    public void copyFrom(InputSet other) {
        System.arraycopy(other.words, 0, words, 0, WORDS);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    public boolean isEmpty() {
        return nextIndex(0) < 0;
    }

    public boolean intersects(InputSet other) {
        for (int i = 0; i < WORDS; i++) {
            if ((words[i] & other.words[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    public boolean sameAs(InputSet other) {
        return Arrays.equals(words, other.words);
    }

    /** The index of the first member at or after {@code from}, or -1. */
    public int nextIndex(int from) {
        for (int i = from / Long.SIZE; i < WORDS; i++) {
            long word = i == from / Long.SIZE ? words[i] & (-1L << from) : words[i];
            if (word != 0) {
                return i * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    public long word(int position) {
        return words[position];
    }

    public void setWord(int position, long word) {
        words[position] = word;
    }

    public List<Input> toList() {
        List<Input> members = new ArrayList<>();
        for (int i = nextIndex(0); i >= 0; i = nextIndex(i + 1)) {
            members.add(BY_INDEX[i]);
        }
        return members;
    }

    @Override
    public String toString() {
        return toList().stream().map(Input::code).toList().toString();
    }

    private static Input[] byIndex() {
        List<Input> inputs = new ArrayList<>(List.of(Key.values()));
        inputs.addAll(List.of(Button.values()));
        return inputs.toArray(new Input[0]);
    }
}
