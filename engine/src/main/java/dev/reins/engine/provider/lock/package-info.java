/** The {@code session-lock} provider. */
@NullMarked
package dev.reins.engine.provider.lock;

import org.jspecify.annotations.NullMarked;
