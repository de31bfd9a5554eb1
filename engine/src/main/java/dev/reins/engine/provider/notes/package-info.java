/** The {@code notes} provider: a small notebook that agents and the supervisor share. */
@NullMarked
package dev.reins.engine.provider.notes;

import org.jspecify.annotations.NullMarked;
