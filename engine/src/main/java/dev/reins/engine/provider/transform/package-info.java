/** The {@code transform} provider: one bounded question to the owner's own model. */
@NullMarked
package dev.reins.engine.provider.transform;

import org.jspecify.annotations.NullMarked;
