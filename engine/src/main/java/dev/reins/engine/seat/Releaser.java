package dev.reins.engine.seat;

import dev.reins.engine.input.Input;
import dev.reins.engine.input.InputSet;
import dev.reins.engine.input.Modifier;

/** The only way in which the guardian touches a seat: it can let go, and nothing else. */
public interface Releaser {
    void release(Input input);

    /** Hands everything queued so far to the system, in order. */
    void flush();

    /** Queues a release for each input, modifiers last, so that no key is briefly seen without its modifier. */
    default void releaseAll(InputSet inputs) {
        releaseThose(inputs, false);
        releaseThose(inputs, true);
    }

    private void releaseThose(InputSet inputs, boolean modifiers) {
        for (int i = inputs.nextIndex(0); i >= 0; i = inputs.nextIndex(i + 1)) {
            if (Modifier.isModifier(InputSet.inputAt(i)) == modifiers) {
                release(InputSet.inputAt(i));
            }
        }
    }
}
