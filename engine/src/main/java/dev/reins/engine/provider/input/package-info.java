/** The {@code input} provider: gestures, sequences of them, and the ways to stop them. */
@NullMarked
package dev.reins.engine.provider.input;

import org.jspecify.annotations.NullMarked;
