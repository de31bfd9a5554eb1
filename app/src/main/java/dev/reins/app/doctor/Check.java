package dev.reins.app.doctor;

import java.util.function.Supplier;

/** {@code fix} follows the message of whatever the attempt throws. */
record Check(String name, Supplier<Finding> attempt, String fix) {
    Finding run() {
        try {
            return attempt.get();
        } catch (RuntimeException failure) {
            return Finding.problem((failure.getMessage() + " " + fix).strip());
        }
    }
}
